"""What differs between two versions of a document: found, applied, merged, and told in words."""
