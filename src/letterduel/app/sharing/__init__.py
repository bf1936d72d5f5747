"""What only the static site does: with no server between two browsers, things travel in links."""
