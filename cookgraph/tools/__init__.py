"""From a Plan to a Result."""
