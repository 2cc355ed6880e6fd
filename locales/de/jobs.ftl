no-solution = Keine Lösung: { $reason }.
undecided = Nicht entschieden: { $reason }.
verdict-solved = Gelöst.
verdict-completable = Bisher richtig.
verdict-completable-detail = Es kann noch aufgehen.
verdict-wrong = Falsch.
verdict-undecided = Nicht entschieden.
verdict-undecided-detail = Bis zum Abbruch der Suche hat sich kein Fehler gezeigt.
endless-more = Es gibt unendlich viele weitere, denn man kann { cells } frei wählen.
endless-refused = mit beliebigen Zahlen gibt es unendlich viele Lösungen, denn { cells } { $count ->
    [one] ist
   *[other] sind
} frei; nennen Sie die Zahlen{ $flags ->
    [yes] , etwa mit --numbers 1..
   *[no] {" "}unter „Eigene“
}
numbers-assumed = { $flags ->
    [yes] Es gelten die Zahlen 1 bis { $count }, wenn Sie mit --numbers keine anderen angeben, etwa --numbers any.
   *[no] Angenommen sind die Zahlen 1 bis { $count }. Wenn Ihr Rätsel andere erlaubt, wählen Sie „Beliebige Zahlen“.
}
numbers-assumed-sum = Mit beliebigen Zahlen gibt es eine Lösung, und ihre Summe ist { $sum }.
numbers-assumed-solved = Mit beliebigen Zahlen gibt es eine Lösung.
totals-listed = Die Liste wurde auch auf die Summen bezogen. Gilt sie nur für die anderen Felder, gibt es eine Lösung: { $flags ->
    [yes] Ergänzen Sie --any-totals.
   *[no] Wählen Sie „Nicht für die Summen“.
}
grid-fits = Es wurde als Zauberquadrat gelesen, passt aber zu einem Gitter, dessen letzte Zeile und Spalte Summen sind: { $how }
grid-fits-shape = { $message }; es passt zu einem Gitter, dessen letzte Zeile und Spalte Summen sind: { $how }
grid-fits-controls = Wählen Sie die Figur Gitter, { $rows } mal { $columns }.
advised-reason = { $advice } So aber gilt: { $reason }
allow-yours = Ergänzen Sie --numbers any oder --numbers { $list }, um Ihre zu erlauben.
allow-others = Um andere zu erlauben, ergänzen Sie --numbers any oder nennen Sie sie dort.
allow-by-control = Um andere zu erlauben, wählen Sie „Beliebige Zahlen“.
in-input = { $input }: { $message }
standard-input = Standardeingabe
field = { $field ->
    [numbers] die Zahlen
    [from] die Zahlen
    [sum] die Summe
    [ask] die Frage
   *[clues] die Vorgaben
}
count-placements = { $one ->
    [yes] Belegung
   *[no] Belegungen
} (alle Arten, die Felder zu füllen)
count-turned = bis auf Drehung (die Figur zu drehen ändert nichts)
count-flipped = bis auf Drehung und Spiegelung (so zählen die meisten Bücher)
count-different = wesentlich verschieden (Umstellen, das die Linien erhält, zählt nicht)
count-own-figure = Zählungen bis auf Drehung und Spiegelung gibt es nur für eingebaute Figuren.
asked-one = { $question } ist in jeder Lösung { $least }.
asked-values = Je nach Lösung kann { $question } gleich { $values } sein.
asked-many = Je nach Lösung hat { $question } mehr als 100 Werte, von { $least } bis { $greatest }.
asked-anything = { $multiplies ->
    [yes] Hier hat { $question } unendlich viele Werte.
   *[no] Hier kann { $question } jede beliebige Zahl sein.
}
asked-least = Der kleinste Wert ist { $least }:
asked-greatest = Der größte Wert ist { $greatest }:
asked-example = Eine Lösung:
order-too-few = Zu wenige Rätsel: { $reason }.
order-no-level = Keine Rätsel: { $reason }.
order-no-figure = wählen Sie mindestens eine Figur
order-no-grade = wählen Sie mindestens eine Schwierigkeit
order-one-puzzle = eine .svg- oder .toml-Datei enthält ein Rätsel; nehmen Sie für mehrere .pdf oder .html
order-no-sum = { $flags ->
    [yes] --show-sum bewirkt hier nichts
   *[no] es gibt keine Summe zum Zeigen oder Verbergen
}, denn jede Linie hat ihr eigenes Ergebnis
order-long-lists = bei so vielen Zahlen muss ein Kind Dutzende Möglichkeiten für eine Linie durchgehen{ $flags ->
    [yes] . Mit `--numbers any --from LIST` genügen Plus und Minus
   *[no] {""}
}
order-repeats = { $count ->
    [one] 1 Rätsel hat
   *[other] { $count } Rätsel haben
} dieselbe Lösung wie eines mit anderer Schwierigkeit auf dem Blatt, man kann also abschreiben; erstellen Sie dagegen jede Schwierigkeit einzeln{ $flags ->
    [yes] , mit eigenem --seed
   *[no] {" "}und drücken Sie dazwischen „Neue Rätsel“
}
terminal-error = Fehler:
terminal-unreadable = { $path } lässt sich nicht lesen: { $why }
terminal-unwritable = { $path } lässt sich nicht schreiben: { $why }
terminal-extension = der Name muss auf .pdf, .html, .svg oder .toml enden
terminal-own-file = das ist eine der Dateien, die gelesen werden; wählen Sie einen anderen Namen
terminal-other-kind = die Datei enthält etwas anderer Art, das verloren ginge; wählen Sie einen anderen Namen oder löschen Sie sie zuerst
terminal-left = Dieser Lauf wurde abgebrochen, daher bleibt { $path } unverändert.
terminal-folder = das ist ein Ordner
terminal-protected = die Datei ist schreibgeschützt
terminal-no-folder = diesen Ordner gibt es nicht
terminal-both-piped = Rätsel und Antwort können nicht beide aus der Standardeingabe kommen
terminal-note = Hinweis: { $note }.
terminal-hint = Tipp:
terminal-answer = So wurde die Antwort gelesen:
terminal-solution = Lösung { $number }
terminal-all = Das sind alle: { $number } { $kind ->
    [distinct] wesentlich verschiedene{" "}
   *[other] {""}
}{ $count ->
    [one] Lösung
   *[other] Lösungen
}{ $kind ->
    [rotation] {" "}bis auf Drehung
    [reflection] {" "}bis auf Drehung und Spiegelung
   *[other] {""}
}.
terminal-by-sum = { $times ->
    [yes] Anordnungen nach Produkt:
   *[no] Belegungen nach Summe:
}
terminal-sum = { $times ->
    [yes] Produkt { $sum }
   *[no] Summe { $sum }
}
terminal-seed = Startwert { $seed }
terminal-puzzle = Rätsel { $number }
terminal-level = Stufe { $level }
terminal-wrote = { $path } wurde geschrieben.
terminal-wrote-puzzles = { $number } Rätsel { $count ->
    [one] wurde
   *[other] wurden
} in { $path } geschrieben.
terminal-cut-short = Die Zeit ist abgelaufen, daher können weitere Lösungen, ihre Anzahl oder der Lösungsweg fehlen.
terminal-idle = Warnung: { $flag } bewirkt bei einer .{ $extension }-Datei nichts.
terminal-idle-here = Warnung: { $flag } bewirkt im Terminal nichts.
terminal-solved-format = --solved passt zum Terminal, zu .svg oder zu .pdf, wo das Lösungsblatt die Lösung zeigt
terminal-up-to = --up-to braucht die Zeichnung einer eingebauten Figur; nehmen Sie für eigene --distinct
terminal-no-file = { $message } (und es gibt auch keine Datei dieses Namens)
told-only = Das ist die einzige Lösung.
told-others = Es gibt noch andere Lösungen.
told-sums = Belegungen: { $sums }.
told-sum = { $times ->
    [yes] { $count } mit Produkt { $sum }
   *[no] { $count } mit der Summe { $sum }
}
told-cell = Feld { $name }
told-own-numbers = Aus der Datei
told-seed = der Startwert muss eine ganze Zahl von 0 bis { $most } sein
told-no-puzzle = es gibt kein Rätsel { $number }
advice-times = Wenn die Linien multiplizieren, gibt es eine Lösung: { $flags ->
    [yes] { $command }
   *[no] Wählen Sie das Multiplizieren.
}
verdict-find-letters = Finde jetzt heraus, wofür jeder Buchstabe steht.
booklet-no-week = kein Blatt dieses Hefts ist für Woche { $week }; ein Blatt nennt seine mit `week = 3`
booklet-no-group = kein solches Blatt ist für die Gruppe { $group }{ $count ->
    [0] { "" }
   *[other] ; es gibt Blätter für { $groups }
}
order-own-puzzle = Rätsel { $number }
order-own-figure = eigene Rätsel brauchen genau eine Figur
