### Model-written Spanish, for a child in any region: "tú", and no word that depends on the
### player's gender. The English files explain the syntax and when each message is heard.

say = { $by ->
   *[voice] di
    [keys] escribe
    [switch] elige
}
Say = { CAP(say) }

mode = { $mode ->
   *[original] original
    [sly] astuto
    [ruthless] implacable
}

# A voice reads "1 letra" as "uno letra", so one is written out.
letters = { $count ->
    [one] una letra
   *[other] { $count } letras
}
words = { $count ->
    [one] una palabra
   *[other] { $count } palabras
}
