"""The binder and the story, as one seat may know them."""
