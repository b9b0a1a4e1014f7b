"""Games as people type, paste or save them."""
