### The command line's help, and its answer to a wrong option.

cli-wrong = Wrong option, { $problem }; see { $command } --help.
cli-wrong-value = { $option }: { $problem }
cli-unknown = unknown: { $options }
cli-number = it takes a whole number from { $fewest } to { $most }
cli-word-not-for-game = The game { $game } takes no chosen word, so leave out --word.
cli-date-not-for-game = The game { $game } has no word for each date, so use --game daily or leave out --date.
cli-date-to-come = That day has not come yet, so give --date { $today } or an earlier one.

cli-choice = it takes { OR($choices) }

cli-usage = usage
cli-positionals = positional arguments
cli-options = options
cli-help = show this help message and exit
cli-version = show program's version number and exit
cli-log = add what happens to this log; it holds no sound and no secret word
cli-profile = whose settings and results
cli-language = the language, for this run only

cli-play = Hangman that needs no eyes and no hands, offline.
cli-keyboard = do not open the microphone
cli-silent = no voices and no tones; text only
cli-screen-reader = the screen reader does the talking
cli-window = open the large-print window
cli-scan = choose letters with one sound or one key
cli-game = hangman (the default), daily, run, swap, duel or spelling
cli-date = play the daily word of an earlier day, not for the record
cli-level = how hard the words are: easy, medium or hard; with none, the game follows you
cli-evil = evil Hangman: original, sly (if no level is given) or ruthless
cli-lives = how many chances: classic 6, evil 10
cli-length = classic any, evil 6
cli-list = the word list, or missed for the words that you need again
cli-word = a helper chooses the first round's word
cli-seed = same seed, options and guesses, same game
cli-others =
    other commands, each with its own --help:
      voicehang hear FILE...         what the game makes of recordings
      voicehang words FILE_OR_THEME  how a word list is read
      voicehang results              every finished round
      voicehang desk                 open the teacher's desk
      voicehang players              list, add, rename, remove or bring back players
      voicehang give                 give pupils a list, a game or settings
      voicehang report OUT.html      one pupil's page
      voicehang export OUT.xlsx      the class's results as a workbook
      voicehang sheet LIST OUT       a list in large print or braille
      voicehang backup OUT.zip       back up one pupil or the class
      voicehang restore FILE.zip     restore a backup
      voicehang train                teach the game your voice
      voicehang doctor               check the speaker, voices, microphone, model and reader

cli-hear = Print what the game makes of recordings, one JSON line a file.
cli-answer = hear each file as the reply to a yes or no question
cli-pattern = the word so far, such as _e__e_; a word that fits it is heard as the answer
cli-tried = the letters guessed so far, such as eao
cli-spelling = hear each whole file as one spelling
cli-marked-word = with --spelling, mark it against this word
cli-spelling-alone = --spelling does not go with --answer, --pattern or --tried
cli-word-needs-spelling = --word marks a spelling, so add --spelling
cli-not-a-spelled-word = it takes up to { $most } letters, with any apostrophes, spaces and hyphens
cli-not-a-pattern = it takes letters, and _ for each blank, such as _e__e_
cli-not-letters = it takes letters with nothing between them, such as eao
cli-files = WAV, FLAC or AIFF

cli-words = Show how a word list is read.
cli-group = one week, lesson, sheet or column of the list
cli-json = print JSON
cli-source = everyday is the default list

cli-results = Print the results of every finished round.
cli-csv = one row a round, for a spreadsheet
cli-all = every player's, in every language, each against their own list
cli-since = only the rounds of this day and later
cli-not-a-date = it takes a date such as 2026-09-07
cli-all-or-one = give --all or --profile, not both

cli-train = Teach the game your voice, one letter at a time.
cli-erase = erase the stored voice samples instead

cli-doctor = Check all that the game needs.

## For teachers

cli-desk = Open the teacher's desk, a window for lists, pupils and results.
cli-desk-profile = whose voice, text size and colours to use
cli-from-game = first ask whether it is a teacher, as the game's button does

cli-players = Print every player's name, one a line, or change who is in the class.
cli-add = add the pupils in a roster, one on each line or row
cli-rename = give a player another name
cli-remove = take a player out of the class, keeping their files
cli-bring-back = bring back a player who was removed
cli-one-change = give only one of --add, --rename, --remove and --bring-back

cli-give = Give pupils a list, a game or settings. They are saved.
cli-give-profile = to this pupil; it can be repeated
cli-give-pupils = to the pupils in this named group
cli-give-all = to every pupil
cli-given-list = a file, a built-in list, or the name of a list at the desk
cli-replace = replace another list without asking
cli-given-level = how hard the words are: auto, easy, medium or hard
cli-practice = rounds that cannot be lost
cli-strict-spelling = whether apostrophes, spaces, hyphens, accents and capitals count
cli-give-to-whom = Say who is to get it, with --profile, --pupils or --all.
cli-give-what = give --words, with or without --group, or a game or setting
cli-give-not-replaced = Nothing was changed. To replace the list of { $names }, add --replace.

cli-out = the file to write
cli-report = Write one pupil's page: progress by week, words to practise, and attempts.
cli-export = Write the class table, each list's words and every round as a workbook.
cli-sheet = Write a list for home, in large print (.html) or uncontracted braille (.brf).
cli-backup = Back up one pupil or the whole class, with their lists, to one file.
cli-backup-profile = only this pupil
cli-restore = Restore a backup. Nothing is doubled, and nothing newer is overwritten.
cli-backup-file = a file that voicehang backup wrote
