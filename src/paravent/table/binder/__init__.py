"""A table's pages and images: how they are written, kept, searched, brought in and taken out."""
