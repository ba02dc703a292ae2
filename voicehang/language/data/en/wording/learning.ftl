### The host's lines about working through a list. The note at the top of host.ftl holds here too.

# Fills $list.
learning-title = { $whole ->
    [yes] { $list }
   *[no] { $list }, { $group }
}
learning-words = { $count } { $count ->
    [one] word
   *[other] words
}

## The file

learning-copy = { $gone ->
    [yes] { $file } is no longer in its place, so I am using my copy.
   *[no] I am using my earlier copy of { $file }.
}
learning-changed = List { $list } has changed, and now has { learning-words }.
learning-preview = List { $list }: { learning-words }, { $hints } with a hint. The words are shown only at the teacher's desk.
learning-as-before = The list stays as it was.
learning-reading = { $usual ->
    [yes] Back to the usual reading.
   *[no] Reading: { $reading }.
}
learning-one-reading = I know only one way to read the list { $list }.

## Groups

learning-has-groups = The list has { $count } groups. To hear them, { say } groups.
learning-groups =
    Groups: { $names }.
    Playing { $list }. { Say } group and a number, next group, or whole list.
# A group is asked for by the number in its name, if it has one of its own.
learning-group = { $own ->
    [yes] { $name }
   *[no] { $name } as group { $number }
}
learning-no-groups = The list { $list } has no weeks or other groups.
learning-no-such-number = No group has the number { $number }.
learning-no-further = { $group } is the { $way ->
    [previous] first
   *[next] last
} group.
learning-group-gone = The list no longer has the group { $group }.

## Progress

learning-progress = List { $list }: { $done } of { learning-words } done, { $right } right, { $left } to go.
learning-summary = That is the end of the list { $list }: { $right } of { learning-words } right.
learning-try-missed = To practise what you missed, { say } list missed.
learning-try-next = To move on, { say } next group.

## Missed words

learning-none-due = No missed words are due now.
learning-spell-them = { $count ->
    [one] 1 of these was misspelled, so it stays until you spell it.
   *[other] { $count } of these were misspelled, so they stay until you spell them.
} To do that, { say } spelling.
learning-resting = { $count ->
    [one] 1 missed word comes back
   *[other] { $count } missed words come back later, the first
} { $days ->
    [one] tomorrow.
   *[other] in { $days } days.
}
learning-list-instead = Play the list { $list } instead?
learning-not-instead = Then { say } list and a name, or quit.
