"""What pages and sheets are made of, and how each format writes them."""
