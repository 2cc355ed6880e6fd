label-name = Name
label-date = Datum
label-sum = { $multiplies ->
    [yes] Produkt
   *[no] Summe
}
label-answers = Lösungen
sheet-version = Variante { $version }
sheet-level = Stufe { $level }
sheet-level-version = Stufe { $level }, Variante { $version }
sheet-example = Beispiel: { $sum }
key-page = Seite { $page }
key-others = { $count ->
    [one] Rätsel { $numbers } hat
   *[other] Die Rätsel { $numbers } haben
} noch weitere Lösungen.
spoken-figure = Eine Figur mit den Linien { $lines }. Darin gilt: { $held }.
spoken-empty = { $cell } ist leer
listed-makes = ergibt { $total }
listed-loose = auf keiner Linie:
open-endless = Mit beliebigen Zahlen gibt es unendlich viele Lösungen. Hier ist eine.
open-all = { $count ->
    [one] Es gibt im Grunde nur 1 Lösung.
   *[other] Es gibt { $count } verschiedene Lösungen, und hier sind alle.
} { open-sameness }
open-some = Es gibt { $all } verschiedene Lösungen. Gezeigt: { $count }. { open-sameness }
open-uncounted = Gezeigte verschiedene Lösungen: { $count }. Es kann noch viel mehr geben. { open-sameness }
open-sameness = { $drawing ->
    [yes] Eine gedrehte oder gespiegelte Lösung zählt nicht als neue.
   *[no] Eine Lösung, die so umgestellt ist, dass jede Linie ihre Zahlen behält, zählt nicht als neue.
}
steps-out-of-time = Die Zeit ist abgelaufen, bevor der Lösungsweg fertig war.
undrawn-no-picture = { $flags ->
    [yes]
        diese Figur hat kein Bild; zeigen Sie in der Datei oberhalb von [clues], wo die Felder liegen:

        picture = """
        { $example }
        """
   *[no] bei dieser Figur fehlt, wo die Felder liegen; verschieben Sie eines in der Zeichnung unter „Eigene Figur“
}
picture-and-more = (und die anderen Felder)
undrawn-wide = diese Figur ist zu groß, um lesbar zu sein: die Grenze liegt bei { $most } Feldbreiten in jeder Richtung
undrawn-lines = diese Figur ist zu groß, um lesbar zu sein: die Grenze liegt bei { $most } Linien
undrawn-bent = diese Figur ist zu groß, um lesbar zu sein: die Grenze liegt bei { $most } krummen Linien mit insgesamt { $cells } Feldern
undrawn-crowded = diese Figur passt 1- bis { $most }-mal auf eine Seite, da ein Feld mindestens { $width } mm breit ist
undrawn-page = dieses Rätsel ist zu groß für eine Seite: ein Feld ist mindestens { $width } mm breit
undrawn-heading = Titel, Arbeitsauftrag oder Beschriftungen sind zu lang: erlaubt sind 20 Zeilen und ein oder zwei Wörter je Beschriftung
undrawn-buttons = eine Spielseite hat für jede Zahl eine Taste, und die Grenze liegt bei 1000 verschiedenen Zahlen
undrawn-character = { $flags ->
    [yes] ein Arbeitsblatt kann `{ $character }` (U+{ $code }) nicht drucken; es kennt lateinische, griechische und kyrillische Schrift, eine .html-Seite dagegen jede Schrift
   *[no] ein Arbeitsblatt kann { $character } nicht drucken; nehmen Sie das Zeichen aus dem Titel oder dem Arbeitsauftrag
}
undrawn-nothing = ein Arbeitsblatt oder eine Spielseite braucht mindestens ein Rätsel
undrawn-foreign = die Lösung passt nicht zu diesem Rätsel
undrawn-writer = die Datei ließ sich nicht erstellen: { $detail }
graded-puzzles = { $count } { $count ->
    [one] Rätsel
   *[other] Rätsel
} der Schwierigkeit „{ grade }“
short-no-more = { $count ->
    [0] hier gibt es keine Rätsel der Schwierigkeit „{ grade }“
   *[other] hier gibt es nur { graded-puzzles }
}; versuchen Sie { $changes }
short-no-start = es gibt keine Lösung als Ausgangspunkt, denn { $reason }; versuchen Sie andere Zahlen, andere Vorgaben oder eine andere Summe
short-list = keine Lösung nimmt ihre { $count } Zahlen ohne Wiederholung aus dieser Liste, denn { $reason }; versuchen Sie { change-list }
short-different = ein Rätsel nach Schwierigkeit hat kleine ganze Zahlen, die alle verschieden sind, und hier hat keine Lösung solche; { $flags ->
    [yes] versuchen Sie --level 1 oder geben Sie die Zahlen mit --from an
   *[no] versuchen Sie Stufen oder andere Zahlen
}
short-gave-up = die Suche hat { graded-puzzles } gefunden und dann aufgegeben, es kann aber mehr geben; versuchen Sie { $changes }
short-stopped = { $why }; bis dahin: { graded-puzzles }
short-part = { $puzzle }: { $reason }
short-and = { $others }; und { $last }
own-figure = eine Figur ({ cells })
change-figure = eine größere Figur
change-grade = { $flags ->
    [yes] eine andere --difficulty
   *[no] eine andere Schwierigkeit
}
change-fixed = { $flags ->
    [yes] es ohne --sum und --clues
   *[no] eine Datei ohne Summe und Vorgaben
}
change-shown = { $flags ->
    [yes] es ohne --show-sum
   *[no] die Summe je nach Schwierigkeit
}
change-vary = { $flags ->
    [yes] --vary-numbers
   *[no] jedes Mal andere Zahlen
}
change-list = { $flags ->
    [yes] ein längeres --from
   *[no] andere Zahlen
}
plan-large = ein Blatt nach Stufen nimmt Figuren mit bis zu { $most } Feldern
plan-levels = die Stufen sind 1, 2 und 3
plan-range = { $figure } passt nicht in den Zahlenraum bis { $within }; nötig ist mindestens { $flags ->
    [yes] --within { $least }
   *[no] { $least }
}
plan-range-least = { $figure } passt nicht in den Zahlenraum bis { $within }; nötig ist mindestens { $least }
plan-range-wider = { $figure } passt nicht in den Zahlenraum bis { $within }; bis { $wider } geht es
plan-both = `{ $word }` wird zugleich verlangt und ausgeschlossen; lassen Sie eines davon weg
plan-carry = einen Übertrag gibt es nur beim Addieren nicht negativer ganzer Zahlen oder Dezimalzahlen mit bis zu vier Stellen; lassen Sie ihn weg
plan-traits-none = mit diesen Zahlen hat { $figure } kein Rätsel für { $flags ->
    [yes] { $asked }
   *[no] das, was vorkommen oder fehlen soll
}; { $advice }
plan-traits-unfound = für { $flags ->
    [yes] { $asked }
   *[no] das, was vorkommen oder fehlen soll,
} wurde kein Rätsel zu { $figure } gefunden, obwohl es welche geben kann; { $advice }
works-from = es geht mit { $flags ->
    [yes] --from={ $from }
   *[no] den Zahlen { $from }
}
works-within = es geht { $flags ->
    [yes] mit --within
   *[no] bis
} { $within }
works-any = es geht mit { $flags ->
    [yes] --numbers any
   *[no] beliebigen Zahlen
}
works-without = es geht, wenn Sie die Vorgabe zu `{ $word }` weglassen
works-unknown = verlangen Sie weniger oder probieren Sie andere Zahlen
works-unknown-level = versuchen Sie andere Zahlen oder { $flags ->
    [yes] ein anderes --level
   *[no] eine andere Stufe
}
order-twins = { $count ->
    [one] 1 Rätsel hat
   *[other] { $count } Rätsel haben
} dieselben Zahlen wie eines einer anderen Figur, man kann also abschreiben; erzeugen Sie besser jede Figur einzeln, mit eigenem Startwert
order-version-run = { $versions ->
    [one] Variante { $first } hat
   *[other] die Varianten { $first } bis { $last } haben
} { $count ->
    [0] keines
   *[other] { $count }
}
order-versions-short = einigen Varianten fehlen Rätsel: { $runs }
order-versions-even = ein Blatt nach Stufen hat gleich lange Varianten{ $flags ->
    [yes] , etwa `{ $command }`
   *[no] {""}
}
unit-unfit = eine Einheit hat 1 bis { $most } Zeichen und beginnt nicht wie eine Zahl
unit-products = eine Einheit passt nicht zum Multiplizieren, denn ein Produkt hat eine andere Einheit als seine Faktoren
word-unknown = { $word } ist hier unbekannt
word-unknown-among = { $word } ist hier unbekannt; schreiben Sie { $words }
booklet-line = { $input }, Zeile { $line }: { $message }
booklet-empty = dieses Heft hat kein Blatt; beginnen Sie jedes mit einer Zeile [[sheet]]
booklet-header = beginnen Sie jedes Blatt mit einer Zeile [[sheet]], mit zwei Klammern auf jeder Seite
booklet-long = ein Heft hat höchstens { $most } Blätter
booklet-figures = dieses Blatt braucht seine Figuren, etwa figures = ["pyramid:3"]; mit `puzzles` genau eine
booklet-text = hier muss eine Zahl stehen oder ein Text in Anführungszeichen
booklet-whole = geben Sie eine ganze Zahl von { $least } bis { $most } an
booklet-labels = geben Sie vier Wörter an, für Name, Datum, Summe und Lösungen
booklet-open = Rätsel { $number } hat mehrere Lösungen; das steht auch im Lösungsteil
booklet-no-files = die App kann { $name } nicht öffnen; schreiben Sie den Inhalt in den Schlüssel `file` dieses Blatts
plan-wide = für { $figure } sind höchstens { $most } verschiedene Zahlen möglich; wählen Sie { $flags ->
    [yes] --within oder --denominator kleiner
   *[no] einen kleineren Zahlenraum
}
plan-few = { $figure } hat { cells }, und im Zahlenraum liegen zu wenige Zahlen; { $flags ->
    [yes] geben Sie ein längeres --from oder ein größeres --within an
   *[no] wählen Sie einen größeren Zahlenraum
}
plan-denominator = manche Zahlen lassen sich nicht mit dem Nenner { $denominator } schreiben; nötig ist mindestens { $flags ->
    [yes] --denominator { $needed }
   *[no] { $needed }
}
plan-sum-shown = die Stufen 1 und 2 zeigen immer die Summe; { $flags ->
    [yes] lassen Sie --show-sum no weg oder wählen Sie --level 3
   *[no] zeigen Sie sie an oder wählen Sie Stufe 3
}
plan-give-all = mit --give bleibt in { $figure } nichts auszufüllen; nennen Sie weniger Felder
plan-give-free = die Felder von --give können die Lösung von { $figure } nicht festlegen; geben Sie noch mindestens { $count } vor
plan-give-open = die Felder von --give legen die Lösung von { $figure } nie fest; geben Sie mehr oder andere Felder vor
plan-no-level = { $figure } hat kein Rätsel der Stufe { $level }, denn { $level ->
    [1] die Vorgaben lassen kein Feld übrig, das man so finden könnte
    [2] kein Feld, das leer bleiben kann, braucht mehr als Stufe 1
   *[3] mit diesen Zahlen lässt sich jedes Rätsel Lücke für Lücke lösen, das nur eine Lösung hat
}; wählen Sie { $flags ->
    [yes] ein anderes --level
   *[no] eine andere Stufe
} oder eine andere Figur
plan-none-found = für { $figure } wurde kein Rätsel der Stufe { $level } gefunden, es kann aber welche geben; { $advice }
plan-none-given = für { $figure } wurde kein Rätsel mit nur einer Lösung gefunden, es kann aber welche geben; versuchen Sie andere Zahlen oder mehr Felder in --give
plan-different = ein Arbeitsblatt braucht in allen Feldern verschiedene Zahlen, und das geht bei { $figure } in diesem Zahlenraum nicht: { $reason }
plan-stopped = { $why }, nach { $count } { $count ->
    [one] Rätsel
   *[other] Rätseln
}
plan-shared = es wurden zu wenige verschiedene Rätsel gefunden, daher { $count ->
    [one] steht 1
   *[other] stehen { $count }
} auch in einer früheren Variante; mit größeren Zahlen oder einer größeren Figur gibt es mehr
plan-repeated = es wurden zu wenige verschiedene Rätsel gefunden, daher { $count ->
    [one] wiederholt 1
   *[other] wiederholen { $count }
} ein früheres auf demselben Blatt; mit größeren Zahlen oder einer größeren Figur gibt es mehr
plan-clash = { $flag } passt nicht zu { $other }; lassen Sie eines davon weg
plan-mix = --mix setzt mehrere Stufen auf ein Blatt; nennen Sie sie, etwa mit --level 1,2
sheet-example-steps = Beispiel (1): { $sum }
sheet-week = Woche { $week }
sheet-large = Großdruck
sheet-contents = { $title }: Inhalt
key-also = { $served }; auch Seite { $page } ({ $title }{ $large ->
    [yes] , { sheet-large }
   *[no] { "" }
})
