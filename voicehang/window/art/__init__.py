"""The drawings, as SVG text in which `$name` stands for a colour of the theme."""
