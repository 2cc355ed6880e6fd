step-full-line = { CAPITAL($line) } ist voll und ergibt { $worked }.
step-but-total = Das Ergebnis soll aber { $total } sein.
step-but-sum = Die Summe muss aber { $sums } sein.
step-so-sum = Also ist die Summe { $sum }.
step-total-of = { $cell } ist die Summe von { $cells }: { $worked }.
step-same-letter = Gleiche Buchstaben sind gleiche Zahlen, also ist auch dieses { $letter } gleich { $value }.
step-total-of-gap = { $cell } ist die Summe von { $cells }, also bleibt für { $gap } { $worked }.
step-line-must = { CAPITAL($line) } muss { $total } ergeben.
step-line-must-so = { CAPITAL($line) } muss { $total } ergeben, also { they-make }.
step-cells-must = { $cells } müssen die { $total } in { $cell } ergeben.
step-cells-must-so = { $cells } müssen die { $total } in { $cell } ergeben, also { they-make }.
they-make = { $count ->
    [one] ist { $names } gleich { $worked }
   *[other] ergeben { $names } zusammen { $worked }
}
step-pairs = Alle diese Linien gehen durch dasselbe Feld, { $centre }. Jedes Paar gegenüber ergibt also { $worked }.
step-pair = { $cell } liegt gegenüber von { $partner }: { $worked }.
step-compare = { CAPITAL($one) } und { $other } haben { $shared } gemeinsam, also ist der Rest bei beiden gleich: { $worked }.
step-rest-of = { CAPITAL($line) } hat dann den Rest { $worked }.
step-but-rest = Der zweite Rest ist aber { $worked }.
step-so-cell = Also ist { $cell } gleich { $worked }.
odd-or-even = { $odd ->
    [yes] ungerade
   *[no] gerade
}
step-parity = Das ist { odd-or-even }.
cell-parity = { $cell } ist { odd-or-even }
step-parity-so = { parity-opening } { $known }, also muss { $cell } { odd-or-even } sein.
step-parity-fails = { parity-opening } { $known }, und das ergibt stattdessen eine { odd-or-even } Zahl.
parity-opening = { $recalled ->
    [yes] Das heißt:
   *[no] Mit den übrigen Zahlen gilt:
}
step-last-number = Nur die { $value } ist noch übrig, sie kommt also in { $cell }.
step-last-candidate = Von den Zahlen, die in { $cell } passen, ist nur noch eine frei.
step-no-candidate = Von den Zahlen, die in { $cell } passen, ist keine mehr frei.
step-must-go = { $count ->
    [one] Die { $value } muss irgendwo stehen.
   *[other] Die { $value } muss noch { $count }-mal vorkommen.
}
step-must-go-elsewhere = { $count ->
    [one] Die { $value } muss irgendwo stehen, und wir wissen schon: In { $cells } passt sie nicht.
   *[other] Die { $value } muss noch { $count }-mal vorkommen, und wir wissen schon: In { $cells } passt sie nicht.
}
other-cells = anderen
step-too-few-cells = Dafür bleiben zu wenige Felder.
step-ruled-out = Wir wissen aber schon, dass { $cell } nicht { $value } sein kann.
step-already-used = Die { $value } steht aber schon in { $cell }.
step-not-a-number = Die { $value } gehört aber nicht zu den Zahlen.
cell-is = { $cell } ist { $value }
sum-is = die Summe ist { $sum }
sum-only = die Summe kann nur { $sums } sein
cells-only = { $cells } { $count ->
    [one] kann
   *[other] können
} nur { $values } sein
cells-not = { $cells } { $count ->
    [one] kann
   *[other] können
} nicht { $values } sein
cell-exhausted = jede Zahl, die in { $cell } passt, ist schon vergeben
values-run = eine Zahl von { $first } bis { $last }
values-between = eine von { $count } Zahlen zwischen { $first } und { $last }
step-remember = Erinnere dich: { STARTS($facts, with: "die |der |das |jede ") ->
    [yes] { CAPITAL($facts) }
   *[no] { $facts }
}.
step-know = Wir wissen: { STARTS($facts, with: "die |der |das ") ->
    [yes] { CAPITAL($facts) }
   *[no] { $facts }
}.
step-put-in = Setze die Zahlen ein, die wir kennen.
step-so = Also gilt: { STARTS($facts, with: "die |der |das |jede ") ->
    [yes] { CAPITAL($facts) }
   *[no] { $facts }
}.
ways-opening = { $source ->
    [recalled] Damit
    [all] Mit unseren Zahlen
   *[left] Mit den übrigen Zahlen
}
ways-order = { $ordered ->
    [yes] { " " }für { $cells }
   *[no] { "" }
}
step-no-way = { ways-opening } geht das nicht.
step-ways = { $count ->
    [one] { ways-opening } gibt es{ ways-order } nur eine Möglichkeit: { $ways }.
   *[other] { ways-opening } gibt es{ ways-order } nur diese Möglichkeiten: { $ways }.
}
step-many-ways = { ways-opening } gibt es{ ways-order } { $count } Möglichkeiten, zum Beispiel { $ways }.
step-try-each = { ways-opening } prüfst du, bei welchen ein Rest bleibt, der nicht aufgeht.
step-smallest = Aber schon die kleinsten übrigen Zahlen ergeben { $worked }.
step-largest = Aber die größten übrigen Zahlen ergeben nur { $worked }.
step-same-sum = { CAPITAL($one) } und { $other } haben dieselbe Summe, also { balance }.
step-sharing = { CAPITAL($one) } und { $other } haben { $shared } gemeinsam, also { balance }.
balance = ist { $left } genauso viel wie { $right }
step-add = Rechne zusammen: { $added }.
step-add-and-take = Rechne zusammen: { $added }. Davon geht ab: { $taken }.
lines-of-kind = { $count ->
    [2] beide { kind-of-lines }
   *[other] alle { $word } { kind-of-lines }
}
lines-through = die { $word } Linien durch { $cell }
lines-from-to = { $word } Linien (die erste ist { $first }, die letzte { $last })
step-uses = Dabei zählt jede Zahl { $often }.
uses-once-more = { $before }, und { $cells } noch einmal
uses-more = { $before }, und { $cells } { $word } weitere Male
uses-not = { $before }, aber { $cells } gar nicht
uses-less = { $before }, aber { $cells } nur { $often }
uses-negative = { $before }, aber { $cells } stattdessen { $often } mit Minus
step-all-numbers = Alle Zahlen zusammen ergeben { $total }.
step-drops-out = Ein Feld, das dazukommt und wieder abgeht, fällt weg.
step-own-totals = Ihre eigenen Ergebnisse liefern { $worked }.
step-so-balance = Also { balance }.
step-so-makes = Also ergibt { $cells } genau { $total }.
step-third = Die Summe ist also { $product }. Damit ist { $cell } ein Drittel der Summe.
step-sums-make = { $count ->
    [one] Also ist die Summe { $made }.
   *[other] Also ergeben { $word } Summen { $made }.
}
step-must-be = Also muss { $cells } gleich { $worked } sein.
step-must-make = Also muss { $cells } genau { $worked } ergeben.
part-and-sum = { $cells } ({ $part })
step-differ = Aber { $one } ist nicht dasselbe wie { $other }.
step-odd-total = Das ist aber ungerade, und das Doppelte einer ganzen Zahl ist gerade.
step-no-number = Das schafft aber keine der Zahlen.
step-divide = { $cell } ist { $worked }.
step-divide-part = { CAPITAL($cell) } ist { $worked }.
total-is-sum = die Summe
total-is-one-of = { $count ->
    [one] die Summe ({ $sums })
   *[other] { $count }-mal die Summe ({ $sums })
}
total-is-even = gerade
total-is-multiple = durch { $step } teilbar
step-but-not = Aber { $worked } ist nicht { $condition }.
step-sum-is = Also ist die Summe { $sum }.
step-that-is = Zusammen ist das { $worked }, also ist die Summe { $sum }.
step-no-cases = Das geht aber mit keinen Zahlen für { $cells }.
step-cases = Probiere jede Zahl für { $cells }: Es geht nur bei { $cases }.
step-many-cases = Probiere jede Zahl für { $cells }: Manche passen, zum Beispiel bei { $cases }.
step-divide-for-sum = Teile, dann hast du die Summe: { $sums }.
step-extremes = Mit den kleinsten Zahlen ergeben { $cells } zusammen { $least }, mit den größten { $most }.
step-runs = Das Ergebnis reicht also von { $low } bis { $high }.
step-runs-in-steps = Das Ergebnis reicht also von { $low } bis { $high }, in Schritten von { $step }.
step-it-must = Das Ergebnis muss { $condition } sein.
step-no-total = Kein Ergebnis passt.
step-hold = Die Zahlen ergeben { $total }, und { $lines } enthalten zusammen jede Zahl { $often }.
step-lines-and-numbers = Zusammen ergeben { $lines } { $made }. Die Zahlen ergeben { $numbers }.
step-lines-and-rounds = Zusammen ergeben { $lines } { $made }. Zählt man jede Zahl { $often }, ergibt das { $numbers }.
step-numbers-make = Die Zahlen ergeben { $worked }.
step-extra-twice = { $count ->
    [one] Nur { $cells } zählt doppelt und ist also der Unterschied: { $worked }.
   *[other] Nur { $cells } zählen doppelt und ergeben also den Unterschied: { $worked }.
}
step-extra = Der Unterschied { $worked } kommt von dem, was öfter zählt: { $counted }.
counted-more = { $count ->
    [1] { $cells } noch einmal
   *[other] { $cells } { $word } weitere Male
}
counted-so-often = { $cells } { $often }
step-leaves = Dann bleibt { $worked } für { $cells }.
step-built = Die { $value } entsteht aus { $cells }, denn so wird { $whole } berechnet.
step-built-empty = Aus { $cells } entsteht { $whole }.
step-in-both = { $cell } steckt in { $above }, zählt also doppelt.
step-counting = Dabei zählt { $counted }.
step-paths = Jedes Feld zählt so oft, wie Wege von ihm zu { $whole } führen: { $counted }.
multiple-of = { $count ->
    [2] das Doppelte von { $cell }
   *[other] { $often } { $cell }
}
step-at-least = Selbst mit den kleinsten Zahlen ist { $cell } also { $worked }. Unsere größte Zahl ist aber { $largest }.
step-ring-pair = { $names } ergeben { $worked }.
step-ring = Addiere diese Ergebnisse: { $worked }. Dabei zählen { $cells } doppelt, zusammen ergeben sie also { $half }.
step-ring-rest = { $others } ergeben { $made }, also ist { $cell } gleich { $worked }.
step-middle = Die Summe ist immer { $times }-mal so groß wie { $cell }.
step-middle-why = Warum? Die { $lines } Linien dort enthalten dasselbe wie { $apart }, und { $name } { $word } weitere Male.
step-letter-sum = { CAPITAL($line) } zeigt: Die Summe ist { $worked }.
step-equation = { CAPITAL($line) } liefert die Gleichung { $equation }.
step-crossing = { $cell } liegt auf beiden Linien, und nur eine Zahl kommt bei beiden vor.
step-start-shared = Beginne dort, wo sich Linien treffen: { $cells }.
step-try = Probiere { $placed }.
step-try-with-sum = Probiere { $placed }. Dann ist die Summe { $sum }.
step-try-sum = Probiere { $addends }.
step-each-needs = { $all ->
    [yes] Jeder Linie
   *[no] Jeder unfertigen Linie
} fehlen noch { $needed }.
step-pair-inwards = Bilde Paare aus der kleinsten und der größten übrigen Zahl, immer weiter nach innen: { $pairs }.
step-pair-each = Setze auf jede Linie ein Paar.
step-all-ways = Es gibt { $word } Möglichkeiten für { $sum }: { $ways }.
step-in-many-ways = { $count ->
    [one] { CAPITAL($word) } Linien kreuzen sich hier: { $cells }. Nur die { $values } kommt so oft vor, also gehört sie dorthin.
   *[other] Je { $word } Linien kreuzen sich hier: { $cells }. Von den anderen Zahlen kommen nur { $values } so oft vor.
}
step-only = { $subject } kann nur { $values } sein.
step-only-part = { CAPITAL($subject) } kann nur { $values } sein.
step-suppose = Angenommen, { $facts }.
step-fails = Das geht nicht.
step-all-fail = Kein Fall geht auf.
step-symmetric = Möglichkeiten, die nur gleiche Teile der Figur vertauschen, verhalten sich gleich. Wir probieren also je eine.
step-alike = Sieh dir die Figur an: Jede Zahl liegt auf { $word } Linien, und je zwei Linien haben genau eine Zahl gemeinsam.
step-no-line = Aber keine Linie mit der { $number } kann { $sum } ergeben.
step-lines-with = Eine Linie mit der { $number }, die { $sum } ergibt, kann nur { $sets } sein.
step-disjoint = Die { $word } Linien durch die { $number } dürfen sonst keine Zahl gemeinsam haben.
step-no-choice = Das klappt aber mit keiner Auswahl.
step-case-count = { $count ->
    [one] Es bleibt { $count } Fall.
   *[other] Es bleiben { $count } Fälle.
}
step-no-further = Keine Linie mit der { $stuck } und ohne die { $number } ergibt { $sum }.
step-further = Eine Linie mit der { $stuck } und ohne die { $number } kann nur { $sets } sein.
step-suppose-lines = Angenommen, die Linien durch die { $number } sind { $sets }. Dann braucht die { $stuck } noch eine Linie.
step-shares = { $set } hat mit der { $nth ->
    [1] ersten
    [2] zweiten
    [3] dritten
   *[other] letzten
} { $count ->
    [0] nichts
   *[other] { $shared }
} gemeinsam.
step-choice-any = Hier darfst du frei wählen: { $subject } kann jede Zahl sein. Nehmen wir { $value }.
step-searched = Für den nächsten Schritt haben wir keine kurze Begründung. Eine vollständige Suche zeigt: { $subject } muss { $value } sein.
step-eliminated = Für den nächsten Schritt haben wir keine kurze Begründung. Viele Linien zu addieren und abzuziehen zeigt: { $subject } muss { $value } sein.
step-least-sum = { $multiplies ->
    [yes] Eine vollständige Suche zeigt: Das kleinste mögliche Produkt ist { $sum }.
   *[no] Eine vollständige Suche zeigt: Die kleinste mögliche Summe ist { $sum }.
}
step-greatest-sum = { $multiplies ->
    [yes] Eine vollständige Suche zeigt: Das größte mögliche Produkt ist { $sum }.
   *[no] Eine vollständige Suche zeigt: Die größte mögliche Summe ist { $sum }.
}
step-extreme-sum = Die { $least ->
    [yes] kleinste
   *[no] größte
} Summe ist { $sum }. { $reason }
step-no-solution = Also gibt es keine Lösung.
step-impossible = { CAPITAL($reason) }. Also gibt es keine Lösung.
step-search-failed = Hierfür haben wir keine kurze Begründung. Eine vollständige Suche über alle Möglichkeiten hat keine Lösung gefunden.
step-numbered = Schritt { $number } von { $count }. { $text }
outcome-graded = Dieses Rätsel hat genau eine Lösung. Schwierigkeit: { grade }.
outcome-beyond = Dieses Rätsel hat genau eine Lösung. Es ist sehr schwer: Die Regeln allein reichen nicht aus.
outcome-none = Dieses Rätsel hat keine Lösung.
outcome-several = Dieses Rätsel hat mehrere Lösungen, und die Schritte finden eine davon. Jede hier probierte Zahl passt; mit einer anderen kann man stecken bleiben.
nudge = Sieh hierhin: { $place }. { CAPITAL($question) }
nudge-extreme = { $multiplies ->
    [yes] Sieh dir die Zahlen an. Welche ergeben gleiche Produkte{ extreme-nudge }?
   *[no] Sieh dir die Felder an, in denen sich Linien treffen. Welche Zahlen gehören dorthin, damit die Summe { $least ->
        [yes] klein
       *[no] groß
    } wird?
}
nudge-full = Alle Felder sind voll. Kannst du jede Linie nachrechnen?
the-lines = die Linien { $lines }
several-lines = { $first } und ihre Nachbarn
the-numbers-left = die übrigen Zahlen
what = wie viel
ask-and-what = { $addends } ist { $total }?
ask-missing = Wie viel fehlt bis { $total }?
ask-together = Wie viel sind { $addends } zusammen?
ask-total = Wie viel ergeben die Zahlen zusammen?
ask-same-letter = Was verrät der gleiche Buchstabe?
ask-gaps = Welche Zahlen passen in die Lücken?
ask-unused = Welche Zahl ist noch frei?
ask-candidates = Welche Zahlen passen dort noch?
ask-shared = Was bleibt, wenn du die gemeinsamen Felder zudeckst?
ask-one-place = Für welche gibt es nur einen Platz?
ask-try-each = Nur wenige Zahlen passen: Was passiert, wenn du jede probierst?
ask-try = Welche Zahl könntest du zuerst probieren?
ask-free = Hier geht jede Zahl: Welche möchtest du?
ask-parity = Welche Lücken sind gerade, welche ungerade?
ask-pairs = Wie viel muss jedes Paar gegenüber ergeben?
ask-ways = Auf wie viele Arten ergeben sie die Summe?
ask-how-often = Wie oft zählt jedes Feld, wenn du sie addierst?
ask-all-numbers = Sie enthalten alle Zahlen: Wie viel muss jede ergeben?
ask-middle = Wie oft passt diese Zahl in die Summe?
ask-built = Wie oft zählt dieses Feld auf dem Weg zu { $whole }?
ask-made-of = Aus welchen Feldern entsteht { $whole }?
ask-write = Wie schreibst du das Fehlende mit { $letter }?
ask-equation = Welche Gleichung ergibt das für { $letter }?
ask-crossing = Welche Zahl passt auf beide?
ask-pairing = Wie bildest du Paare, die gleich viel ergeben?
method-ways = { ways-opening } suchst du die Möglichkeiten dafür. Was haben sie gemeinsam?
method-cases = Probiere jede Zahl für { $cells }.
method-try = Wähle Zahlen ({ $cells }), und sieh, ob es weitergeht.
method-free = Hier darfst du frei wählen: { $subject } kann jede Zahl sein.
method-same-letter = Gleiche Buchstaben sind gleiche Zahlen.
method-last-number = Streiche die benutzten Zahlen durch. Die übrige kommt in { $cell }.
method-pairing = Nimm die kleinste und die größte übrige Zahl als Paar.
method-many-ways = { CAPITAL($word) } Linien kreuzen sich hier: { $cells }. Suche eine Zahl, die so oft vorkommt.
step-put = Schreibe { $placed }.
