"""What is taught: scenarios, lesson text and questions. Nothing here draws."""
