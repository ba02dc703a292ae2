"""What is written out for a teacher or for home: tables, pages and braille."""
