"""What `modtime run` says when the script dies of an exception. It runs only at exit."""
