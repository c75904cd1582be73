"""From text to a Frame, and from a Frame to a Plan."""
