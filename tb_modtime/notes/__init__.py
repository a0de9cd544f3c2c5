"""What a user should know about a result: the catalogue of notes, and their wording."""
