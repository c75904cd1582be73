"""One reader per format, each giving recipes and a report."""
