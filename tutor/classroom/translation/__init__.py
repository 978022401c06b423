"""For those who translate: the files that they fill in, and what is still wrong or missing in them."""
