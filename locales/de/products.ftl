operator = { $multiplies ->
    [yes] ·
   *[no] +
}
operated = { $others } { operator } { $last }
product-title = { $family ->
    [pyramid] Malmauern
    [bond] Faktoren und Produkte
    [grid] Malgitter
    [table] Maltabelle
    [equal] Gleiche Produkte
   *[other] { $usual }: Malnehmen
}
product-demand = { $family ->
    [pyramid] jeder Stein das Produkt der beiden darunter ist
    [arithmagon] jedes Kästchen das Produkt der beiden Kreise daneben ist
    [fields] jede Außenzahl das Produkt der beiden Innenzahlen daneben ist
    [bond] die Teile multipliziert das Ganze darüber ergeben
    [grid] jede Zeile und jede Spalte multipliziert die Zahl dahinter ergibt
    [table] jedes Feld das Produkt der Randzahlen seiner Zeile und seiner Spalte ist
    [square] jede Zeile, jede Spalte und jede Diagonale multipliziert { $sum } ergibt
    [semimagic] jede Zeile und jede Spalte multipliziert { $sum } ergibt
    [pandiagonal] jede Zeile, Spalte und Diagonale, auch über den Rand hinweg, multipliziert { $sum } ergibt
    [cube] jede Zeile, Spalte, Säule und Raumdiagonale multipliziert { $sum } ergibt
    [rings] die Zahlen in jedem Ring multipliziert { $sum } ergeben
    [venn] die vier Zahlen in jedem Kreis multipliziert { $sum } ergeben
    [wheel] jede gerade Linie durch die Mitte multipliziert { $sum } ergibt
   *[other] jede gerade Linie multipliziert { $sum } ergibt
}
extreme-product = { $rule ->
    [min] , möglichst kleine
    [max] , möglichst große
   *[any] { "" }
}
extreme-nudge = { $least ->
    [yes] , die möglichst klein sind
   *[no] , die möglichst groß sind
}
rule-positive = { $rule } Nimm positive Zahlen.
product-zero = 0 geht nicht, wo Linien multiplizieren, denn sie verdeckt jedes andere Feld ihrer Linien
product-negative = eine Liste für multiplizierende Linien nimmt positive Zahlen, nicht { $number }; mit beliebigen Zahlen darf eine Vorgabe negativ sein
product-extreme = ein kleinstes oder größtes Produkt braucht eine Liste von Zahlen
product-mixed = ein Rätsel kann nicht zugleich addieren und multiplizieren; schreiben Sie jede Linie mit + oder jede mit ·, oder ohne Zeichen und mit `times = true`
product-cell-and-number = das Produkt einer Linie ist eine Zahl oder ein Feld, nicht beides; geben Sie der Zahl ein eigenes Feld mit einer Vorgabe
product-question = wo Linien multiplizieren, gilt eine Frage einem einzigen Feld
limit-products = wo Linien multiplizieren, liegt die Grenze bei { $numbers } aufgezählten Zahlen oder bei { $cells } Feldern mit beliebigen Zahlen
limit-factoring = { $number } ist zu groß zum schnellen Zerlegen: Die Grenze ist 100.000.000 für das, was ohne die Primfaktoren bis 10.000 bleibt
limit-primes = diese Zahlen haben zu viele verschiedene Primfaktoren, mehr als die Grenze für multiplizierende Linien; nehmen Sie weniger, etwa 1 bis 60
plan-products = Rätsel mit multiplizierenden Linien haben Stufen und keine Grade; { $flags ->
    [yes] nehmen Sie --level statt --difficulty
   *[no] wählen Sie die Schwierigkeit nach Stufe und Zahlenraum
}
plan-negative-factors = { $figure } wird aus positiven Faktoren erzeugt; negative brauchen eine Figur, deren Felder Produkte sind, etwa eine Mauer
plan-no-zero = 0 wurde bei den Faktoren weggelassen, denn sie verdeckt jedes andere Feld ihrer Linien
plan-positive = manche Rätsel hätten mit negativen Zahlen zwei Lösungen, denn eine Wurzel hat zwei Vorzeichen; sie haben positive Zahlen, und ihre Regel sagt das
product-gap = für { $line } wäre { $cell } gleich { $worked }, und das gehört nicht zu den Zahlen
product-lone-prime = nur die { $number } hat den Faktor { $prime }, also hätten ihn die Linien durch sie und die anderen nicht
product-sizes = multipliziert man manche Linien und teilt durch andere, bleiben zwei verschiedene Zahlen, die gleich sein müssten
product-signs = keine Wahl der Vorzeichen passt zu allen Linien, obwohl die Beträge passen würden
product-roots = nur Wurzeln wie √2 würden passen, und die sind weder ganze Zahlen noch Brüche
product-root = { $power } müsste { $made } sein, also wäre { $cell } eine Wurzel und weder eine ganze Zahl noch ein Bruch
product-fault-line = { CAPITAL($line) } ergibt { $worked } und nicht { $total }, { $source }.
product-source-line = denn so viel ergibt { $line }
product-source-given = das verlangte Produkt
product-full = { CAPITAL($line) } ist voll, also ist das Produkt { $worked }.
product-of = { $cell } ist das Produkt von { $cells }: { $worked }.
product-line-must = { CAPITAL($line) } muss multipliziert { $total } ergeben.
product-cells-must = { $cells } müssen multipliziert die { $total } in { $cell } ergeben.
product-factor = Die { $value } muss irgendwo stehen. Nur hier steckt sie noch im Produkt: { $lines }.
product-middle = Das Produkt ist immer { $power }. Warum? Die { $lines } Linien durch { $cell } enthalten dasselbe wie { $apart } Linien nebeneinander, und dazu { $power }.
product-is = Also ist das Produkt { $worked }.
product-root-is = Wegen { $worked } ist { $cell } gleich { $value }.
product-built = Die { $value } in { $whole } ist { $factors }: { $cell } ist { $often } Faktor, einmal für jeden Weg zu { $whole }.
product-ring = Multipliziere diese Produkte: { $worked }. Darin stecken { $cells } je zweimal. Wegen { $squared } ist ihr Produkt { $root }.
product-ring-rest = { $others } ist { $made }, also ist { $cell } gleich { $worked }.
product-either-sign = Das andere Vorzeichen ginge auch; wir wählen dieses.
product-this-sign = Das andere Vorzeichen passt nicht zu den übrigen Linien.
ask-times-what = { $factors } mal wie viel ist { $total }?
ask-factor = Welcher Faktor fehlt für { $total }?
ask-product = Was ergeben die Zahlen multipliziert?
ask-divides = Welche steckt nur in wenigen Produkten?
ask-factors = Aus welchen Faktoren entstehen die Produkte seiner Linien?
ask-power = Wie entsteht das Produkt einer Linie allein aus diesem Feld?
ask-ring = Wie oft ist jedes Faktor, wenn du die Produkte ringsum multiplizierst?
product-expression = Terme und Gleichungen passen nicht zu Linien, die multiplizieren
product-fault-zero = { CAPITAL($cell) } ist 0, und das geht beim Multiplizieren nicht.
product-common = { $cell } ist ein Teiler von { $one } und von { $other }; probiere also { $factors }, bis die beiden anderen { $third } ergeben.
product-common-works = { $value } passt: { $first } und { $second }, und { $worked }.
plan-tables = Einmaleinsreihen brauchen eine Liste wie 2,5,10 und die Figur bond:2 oder table:RxC, ohne Vorgaben, Zahlen oder `with`
plan-no-facts = die Reihe der { $number } hat in diesem Zahlenraum keine Aufgabe
