"""Files of paragraphs, headings and tables: Word and Markdown."""
