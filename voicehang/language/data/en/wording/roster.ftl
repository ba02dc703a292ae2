### Reading a roster of pupils.

# The headings of a roster's columns. Capitals, spaces and punctuation do not matter.
roster-headings = { $kind ->
   *[given] name, names, full name, first name, first names, first, given name, given names, given, forename, forenames, legal forename, middle name, pupil, pupils, pupil name, pupil's name, student, students, student name, student first name, child, child's name, player, players
    [surname] surname, surnames, last name, last, family name, legal surname, student last name
    [group] group, class, set, table, form, reg group, registration group, homeroom
}
roster-unreadable = "{ $file }" cannot be read: { $cause }.
roster-other-format = "{ $file }" cannot be read as a roster, so save the names as text, CSV or .xlsx.
roster-empty = There are no names, so put one pupil on each line.
roster-too-many = Nobody was added: a roster has at most { NUMBER($most, useGrouping: 1) } pupils, so split it up.
roster-not-a-name = Nobody was added: line { $line } needs a name of at most { $most } ordinary characters.
roster-several = Nobody was added: line { $line } has more than a surname and a given name, so put one pupil on each line, or head the columns First name and Surname.
roster-quotes = Nobody was added: a quotation mark is out of place on or above line { $line }, so remove it.
