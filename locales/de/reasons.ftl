proof-search = eine vollständige Suche hat keine gefunden
proof-clues = { $copies ->
    [0] die Vorgabe { $cells } = { $value } gehört nicht zu den Zahlen
    [1] die Zahl { $value } ist doppelt vorgegeben, in { $cells }
   *[other] die Zahl { $value } ist in { $cells } vorgegeben, darf aber nur { $copies }-mal vorkommen
}
proof-full-line = { $line } ergibt { $worked } und nicht { $total }
proof-own-total = { $bound }, das Ergebnis soll aber { $total } sein
proof-other-sum = { $known } und nicht { $sum }
proof-but = { $one }, aber { $other }
proof-out-of-reach = die Summe { $sum } ist nicht erreichbar, denn { $bound }
proof-not-zero = { $leaves }; das müsste 0 ergeben, ergibt aber { $total }
proof-equal = { $adding } – das zeigt, dass in { $cells } dieselbe Zahl stehen müsste
proof-equal-by-total = alle Zahlen zusammen ergeben { $total }; dazu { $adding } – das zeigt, dass in { $cells } dieselbe Zahl stehen müsste
proof-least = Kleiner kann die Summe nicht sein, denn { $bound }.
proof-greatest = Größer kann die Summe nicht sein, denn { $bound }.
lines-sharing = { $count ->
    [one] die Linien mit der gemeinsamen Summe (es ist nur eine)
   *[other] { $others ->
        [yes] die { $count } Linien mit der gemeinsamen Summe
       *[no] die { $count } Linien
    }
}
lines-counted = die { $count } { kind-of-lines }
lines-between = { $count } Linien (die erste ist { $first }, die letzte { $last })
adding-up = { $added } zusammengerechnet
adding-and-taking = { $added } minus { $taken }
leaves = { $adding } – das lässt { $what ->
    [clues] nur vorgegebene Zahlen
    [added] jede freie Zahl { $often }{ and-clues }
   *[taken] jede freie Zahl { $often } mit Minus{ and-clues }
} übrig{ $totals ->
    [yes] , abzüglich der eigenen Ergebnisse der Linien
   *[no] { "" }
}
and-clues = { $clues ->
    [yes] { " " }und einige vorgegebene Zahlen
   *[no] { "" }
}
known-full = { $line } ist voll und ergibt { $sum }
known-cover = { $count ->
    [one] { $lines } enthält jede Zahl { $often }, also ist die Summe { $sum }
   *[other] { $lines } enthalten jede Zahl { $often }, also ist die Summe { $sum }
}
known-leaves = { $leaves }, also ist die Summe { $sum }
the-multiples = { $whole ->
    [yes] ganze Zahlen
   *[no] Vielfache von { $step }
}
cannot-make = { the-multiples } können nicht { $sum } ergeben
cannot-make-that = { the-multiples } können das nicht ergeben
cannot-divide = { $total } ist nicht durch { $by } teilbar
gap-foreign = { $line } bräuchte { $needed } in { $cell }, und das gehört nicht zu den Zahlen
gap-used = { $line } bräuchte { $needed } in { $cell }, und diese Zahl steht schon in { $holder }
misses-line = { $line } kann { $least } ergeben oder immer { $step } mehr, also nie { $sum }
misses-total = { $lines } müssten zusammen { $needed } ergeben, können aber nur { $least } ergeben oder immer { $step } mehr, und { $gap } ist nicht durch { $step } teilbar
misses-parity = { $lines } zusammengerechnet – dabei zählt jedes leere Feld eine gerade Anzahl von Malen, also kommt { $kind ->
    [even] eine gerade Zahl
    [odd] eine ungerade Zahl
    [multiple] ein Vielfaches von { $modulus }
   *[other] { $remainder } mehr als ein Vielfaches von { $modulus }
} heraus und nicht { $needed }
at-extreme = { $least ->
    [yes] mindestens
   *[no] höchstens
}
bound-line = { $line } ergibt { at-extreme } { $worked }
bound-outlier = die Linie mit der Zahl { $value } ergibt { at-extreme } { $worked }
bound-apart = { $lines } enthalten { $count } der Zahlen, die zusammen { at-extreme } { $total } ergeben, also ist die Summe { at-extreme } { $sum }
bound-total = { $lines } ergeben zusammen { at-extreme } { $total }, also ist die Summe { at-extreme } { $sum }
stopped-time = die Zeit ist vorher abgelaufen
stopped-cancelled = die Arbeit wurde abgebrochen
stopped-effort = die Suche bräuchte mehr Aufwand als erlaubt
stopped-infinite = es gibt unendlich viele Lösungen
stopped-size = ein Wert der Lösung liegt, auf den gemeinsamen Nenner gebracht, über der Grenze von 10^14
fault-line = { CAPITAL($line) } ergibt { $worked }. Das ist { $by } { $more ->
    [yes] mehr
   *[no] weniger
} als { $total }, { $source }.
source-own = das verlangte Ergebnis
source-given = { $rule ->
    [min] die kleinste mögliche Summe
    [max] die größte mögliche Summe
   *[any] die verlangte Summe
}
source-line = denn so viel ergibt { $line }
source-lines = denn so viel ergeben { $count } andere Linien jeweils
fault-clue = In { $cell } steht { $value }, vorgegeben ist aber { $clue }.
fault-zero = Die 0 in { $cells } gehört nicht zu den Zahlen; ein leeres Feld schreibt man als _.
fault-too-often = { $copies ->
    [0] Die { $value } in { $cells } gehört nicht zu den Zahlen.
    [1] Die { $value } kommt mehrmals vor, in { $cells }; sie darf nur einmal vorkommen.
   *[other] Die { $value } kommt zu oft vor, in { $cells }; sie darf nur { $copies }-mal vorkommen.
}
fault-other-numbers = { $full ->
    [yes] Jede Linie ergibt { $sum }
   *[no] Keine volle Linie ist falsch
}, aber es sind nicht die Zahlen 1 bis { $count }{ $reuse ->
    [yes] { "" }
   *[no] { " " }je einmal
}: Hier steht { $held }.{ $zero ->
    [yes] { " " }Ein leeres Feld schreibt man als _.
   *[no] { "" }
}
value-in-cell = { $value } in { $cell }
fault-repeated = { $count ->
    [one] Die { $values } kommt mehrmals vor.
   *[other] { $values } kommen mehrmals vor.
}
fault-missing = { $count ->
    [one] Es fehlt die { $values }.
   *[other] Es fehlen { $values }.
}
fault-dead-end = So geht es nicht auf: { CAPITAL($reason) }.
fault-dead-end-searched = So geht es nicht auf: Eine vollständige Suche hat keinen Weg gefunden.
fault-other-size = Diese Antwort gehört zu einem anderen Rätsel: Die Zahlen liegen zum Vergleichen zu weit auseinander.
fault-other-puzzle = Diese Antwort gehört zu einem anderen Rätsel: Sie hat { $values } für { cells }.
proof-letters = { $equations ->
    [yes] keine Zahlen erfüllen alle Linien und Gleichungen zugleich
   *[no] keine Zahlen für die Buchstaben lassen alle Linien stimmen
}
proof-floor = keine ganzen Zahlen ab { $floor } lassen alle Linien stimmen
stopped-unbounded = die Zahlen haben kein Ende, und wir fanden keine Schranke für die Felder, also können wir nicht alle Lösungen durchgehen; geben Sie eine Vorgabe oder Summe an, die sie begrenzt
fault-total-cell = { CAPITAL($cell) } ist { $total }, aber { $worked }.
fault-dead-end-lines = Das lässt sich nicht vervollständigen: Was auch in die leeren Felder kommt, eine Linie stimmt nicht.
follow-cell = Mit deinen Zahlen ist { $cell } { $worked }.
follow-letter = { CAPITAL($cell) } zeigt, dass { $letter } gleich { $value } ist.
follow-equation = Nach der Gleichung { $equation } ist { $cell } dann { $value }.
follow-holds = Also ist { $written } gleich { $worked }, aber { $cell } hat dafür { $total }.
follow-line = { CAPITAL($line) } ergibt { $worked } und nicht { $total }.
follow-sides = In { $equation } ergeben deine Zahlen links { $worked }, aber rechts { $total }.
ask-change = Welche deiner Zahlen würdest du ändern?
ask-first = Was davon würdest du zuerst verbessern?
ask-clue = Kannst du die vorgegebene Zahl wieder eintragen?
ask-allowed = Welche Zahlen darfst du noch verwenden?
ask-one-number = Welche eine Zahl könnte { $letter } überall sein?
ask-again = Kannst du dir das Rätsel noch einmal ansehen?
the-top-cell = das oberste Feld
the-cell-of = { $rank ->
    [only] das Feld
    [first] das linke Feld
    [last] das rechte Feld
    [middle] das mittlere Feld
   *[nth] Feld { $nth }
} { $row }
of-row = { $rank ->
    [first] der obersten Reihe
    [last] der untersten Reihe
    [middle] der mittleren Reihe
   *[nth] der Reihe { $nth }
}
the-alike = die Stelle mit { $letter }
follow-letter-again = Aber { $cell } zeigt, dass { $written } gleich { $total } ist und nicht { $worked }.
