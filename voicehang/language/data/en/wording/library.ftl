### The library of lists.

library-lost = Your list is missing from this computer, or damaged, so choose it again or restore a backup.
library-edits-kept = { $file } has changed, and the teacher's edits are kept.

## Editing. These quote words, so they are for the teacher alone.

library-kept = { $file } no longer has "{ $word }". It stays because you edited it. Remove its row if it is not wanted.
library-not-a-word = "{ $word }" cannot be played: { $reason }. Change it, or remove its row.
library-no-name = Give the list a name.
library-no-words = The list has no words yet. Type at least one.
library-name-taken = Another list is called { $name }. Choose another name.
library-too-long = { $name } has more than { NUMBER($most, useGrouping: 1) } words, which is too many to edit here. Edit its file instead.
library-not-saved = Could not save { $name }: { $cause }. Put that right, and try again.
library-skipped = Skipped line { $line }, "{ $text }": { $reason }.
library-more-skipped = More lines were skipped: { $count }.
