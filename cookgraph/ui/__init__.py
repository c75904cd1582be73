"""The Gradio page. It holds no cooking logic."""
