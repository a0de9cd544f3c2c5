"""What a user can ask of each view. A field is a flag, a keyword and a route's parameter."""
