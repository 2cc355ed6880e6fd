at-place = Zeile { $line }, Spalte { $column }: { $message }
near-miss = { $message }; meinten Sie { $nearest }?
limit-bytes = die Eingabe überschreitet die Grenze von 4 MiB
limit-cells = das Rätsel überschreitet die Grenze von 20.000 Feldern
limit-lines = das Rätsel überschreitet die Grenze von 20.000 Linien
limit-numbers = das Rätsel überschreitet die Grenze von 100.000 Zahlen
limit-addends = eine Liste nur für die Felder ohne Summe geht für höchstens { $most } solche Felder; nennen Sie für jedes Feld eine Zahl oder erlauben Sie beliebige
limit-terms = eine Frage darf höchstens { $most } Glieder haben
limit-tokens = das sind viel zu viele Werte: die Grenze liegt bei 20.000 Feldern oder 100.000 Zahlen in einer Liste
limit-figure = { $figure } überschreitet die Grenze von 20.000 Feldern
limit-range = mit { $range } überschreitet das Rätsel die Grenze von 100.000 Zahlen
limit-size = { $number } liegt, auf den gemeinsamen Nenner gebracht, über der Grenze von 10^14
file-damaged = die Eingabe beginnt als { $encoding }, ist aber beschädigt oder abgeschnitten
file-not-text = das ist keine Textdatei; speichern Sie eine Tabelle als CSV und nehmen Sie diese
file-not-toml = das ist kein gültiges TOML: { $detail }
key-unknown = unbekannter Schlüssel { $key }
key-unknown-among = unbekannter Schlüssel { $key }; die Schlüssel sind { $keys }
key-twice = der Schlüssel `{ $key }` steht doppelt da
key-under-clues = { $key } wird hier als Vorgabe gelesen; setzen Sie es über [clues]
key-with-figure = `{ $key }` passt nicht zu `figure`, das dies selbst mitbringt
expected-title = erwartet wird ein Titel in Anführungszeichen
expected-switch = erwartet wird true oder false, ohne Anführungszeichen
expected-numbers = erwartet werden Zahlen wie "1..9" oder [1, 2, 3]
expected-number = erwartet wird eine Zahl
expected-clues = erwartet wird eine Tabelle [clues], ein Gitter oder Text wie "A=4,K=11"
expected-picture = erwartet wird ein Bild in dreifachen Anführungszeichen
expected-positions = erwartet werden für jedes Feld zwei Zahlen bis 1.000.000, nach rechts und nach unten, etwa A = [0, 1.5]
expected-figure = erwartet wird eine Figur in Anführungszeichen, etwa "star:6"
expected-lines = erwartet wird eine Liste wie ["A B", "B C D"]
expected-names = erwartet werden Feldnamen in Anführungszeichen, etwa "A B C"
figure-missing = ein Rätsel braucht `figure = "star:6"` oder `lines = ["A B", "B C D"]`
figure-unknown = es gibt keine Figur { $figure }
figure-unknown-among = es gibt keine Figur { $figure }; die Figuren sind { $figures }
figure-size = { $figure } ist keine Figur; schreiben Sie { $form } mit { family-sizes }, etwa { $example }
figure-no-lines = ein Rätsel braucht mindestens eine Linie
cell-unknown = es gibt kein Feld { $name }
cell-unknown-among = es gibt kein Feld { $name }; die Felder sind { $names }
cell-unknown-between = es gibt kein Feld { $name }; die Felder reichen von { $first } bis { $last }
cell-index = es gibt kein Feld mit dem Index { $index }
cell-two-clues = das Feld { $name } hat zwei Vorgaben, { $one } und { $other }
cell-two-values = das Feld { $name } bekommt zwei Werte
cells-empty = diese Liste von Feldern ist leer
cells-twice = { $name } steht doppelt in der Liste der Felder
name-characters = der Name { $name } enthält `=` oder ein Steuerzeichen
name-words = { $name } ist nicht ein Name; ein Name ist ein Wort
picture-twice = das Bild zeigt { $name } doppelt
picture-lacks = das Bild zeigt nicht: { $names }
positions-and-picture = `positions` und `picture` sagen beide, wo die Felder liegen; behalten Sie eines davon
positions-twice = `positions` nennt { $name } doppelt
positions-lacks = in `positions` fehlt: { $names }
picture-built-in = eine eingebaute Figur bringt ihr Bild selbst mit
picture-positions = geben Sie jedem Feld eine eigene Position ({ cells })
line-empty = diese Linie ist leer
line-indexes = die Linie mit dem Index { $index } braucht einen oder mehrere verschiedene Indizes unter { $cells }
line-twice = { $name } steht doppelt in dieser Linie
line-side-missing = dieser Linie fehlt eine Seite; schreiben Sie etwa "A B C = 30" oder "A = B + C"
line-sign-alone = nach { $sign } muss ein Feld oder eine Zahl stehen
line-only-adds = { $word } geht nicht, denn eine Linie addiert ihre Felder oder multipliziert sie; schreiben Sie etwa "2A + B = C" oder "A × B = C"
line-brackets = { $word } hat eine Klammer, die sich nicht lesen lässt; schreiben Sie etwa "2(A + B) = C"
line-tight-minus = { $word } kann ein Name sein oder etwas abziehen; setzen Sie Leerzeichen um ein Minus oder nennen Sie den Namen in `cells`
line-minus-without-total = ein Minus oder eine Zahl braucht ein Ergebnis, wie in "A = B - C"; Felder mit der gemeinsamen Summe schreibt man "A B C"
line-two-in-one = bei { $word } scheint eine zweite Gleichung zu beginnen; schreiben Sie jede für sich, wie in ["A + B = C", "D + E = 9"]
line-label = { $word } sieht aus wie eine Beschriftung, und Linien haben keine; lassen Sie sie weg oder nennen Sie den Namen in `cells`
line-number-and-name = { $word } scheint eine Einheit zu haben, und Linien haben keine; lassen Sie sie weg, oder nennen Sie das Feld in `cells`
line-sign-missing = es ist unklar, wie { $word } zählt; setzen Sie + oder - davor und schreiben Sie Zahlen in einem Stück, etwa 1.5 oder 3/2
line-no-cells = diese Linie hat kein Feld
line-total-is-name = das Ergebnis { $total } kann diese Zahl sein oder das Feld dieses Namens; benennen Sie das Feld um
line-second-sum = die Seiten dieser Linie hätten die gemeinsame Summe, aber die haben schon andere Linien, und ein Rätsel hat nur eine; geben Sie den Seiten ein Feld als Ergebnis, etwa "A + B = t" und "C + D = t"
number-unreadable = { $word } ist keine Zahl; schreiben Sie etwa 7, -0.5 oder 1/3
number-date = { $word } ist keine Zahl; vielleicht hat eine Tabelle aus einem Bruch ein Datum gemacht, tippen Sie dort 1/2 als 0 1/2
decimal-or-thousands = { $word } kann die ganze Zahl { $whole } oder die Dezimalzahl { $decimal } sein; schreiben Sie eine davon
number-over-zero = { $word } teilt durch null
numbers-too-few = { $flags ->
    [yes] zu wenige Zahlen: { $numbers } { $numbers ->
        [one] Zahl
       *[other] Zahlen
    } für { cells }; { $numbers ->
        [0] nennen Sie welche, etwa 1..9
       *[other] ergänzen Sie weitere oder erlauben Sie Wiederholungen
    }
   *[no] es sind zu wenige Zahlen: { $numbers } für { cells }; ergänzen Sie weitere
}
decimal-or-list = { $word } kann die Kommazahl { $decimal } sein oder die Liste { $list }; setzen Sie Semikolons zwischen alle Werte oder schreiben Sie Kommazahlen mit Punkt
thousands-or-list = in { $word } kann { $group } das Ende einer langen Zahl sein oder eine eigene Zahl; lassen Sie die Tausendertrennzeichen weg oder schreiben Sie eine einfache Liste mit Kommas
mixed-or-list = { $word } kann eine gemischte Zahl sein oder die Liste { $list }; setzen Sie Kommas zwischen alle Werte
mixed-or-range = { $word } kann die gemischte Zahl { $mixed } sein oder der Bereich { $range }; schreiben Sie eines von beiden
range-ends = der Bereich { $range } braucht beide Enden, wie in 1..11
range-step = die Schrittweite in { $range } muss größer als 0 sein
range-backwards = der Bereich { $range } läuft rückwärts; schreiben Sie { $low }..{ $high }
progression-uneven = { $numbers } haben keine gleichen Abstände, die Punkte können also alles heißen; nennen Sie jede Zahl oder schreiben Sie { $first }..{ $last } für Einerschritte
progression-end = { $last } liegt nicht in der Folge ab { $first } mit der Schrittweite { $step }; enden Sie bei { $before } oder { $after } oder ändern Sie die Schrittweite
sum-unreadable = { $word } ist keine Summe; geben Sie eine Zahl, `any`, `min` oder `max` an
sum-twice = das Gitter nennt die Summe { $sum }, es ist aber noch eine andere angegeben
sum-unshared = hier hat jede Linie ihr eigenes Ergebnis, es gibt also keine Summe festzulegen
note-clues-added = die Zahlen reichen gerade für die leeren Felder, daher kommen die Vorgaben hinzu
note-addends = die Zahlen reichen gerade für die Felder, die keine Summe sind, daher kommen sie dorthin
note-any-totals = freie Summen ändern hier nichts, denn dazu braucht es eine Liste von Zahlen und Felder, die Summen sind
totals-in-a-ring = diese Summen hängen im Kreis voneinander ab und folgen darum nicht aus den anderen Feldern; nennen Sie für jedes Feld eine Zahl
question-form = { $text } besteht nicht aus Feldern mit + oder - dazwischen, wie A + B - C
note-reuse = Wiederholungen zu erlauben ändert hier nichts, denn jede Zahl darf mehrmals vorkommen
pair-form = { $word } hat nicht die Form A=4
grid-not-square = dieses Gitter ist nicht quadratisch: es hat { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
} der Länge { $lengths }; schreiben Sie _ in jedes leere Feld
grid-miscounted = das sind { $values } für { cells }; geben Sie für jedes Feld einen an, mit _ für ein leeres
grid-miscounted-rows = das sind { $values } für { cells }; geben Sie für jedes Feld einen an, der Reihe nach oder in Zeilen der Länge { $lengths }, mit _ für ein leeres
grid-after-title = { $message } ({ $title } wurde als Titel übersprungen)
grid-two-readings = das lässt sich als { $one } lesen oder als { $other }; schreiben Sie _ in jedes leere Feld und lassen Sie Kopfzeilen sowie leere Zeilen und Spalten am Rand weg
centre-twice = die Mitte kann { $last } sein, womit die äußeren Kreise enden, oder { $centre }, das als Mitte genannt ist
note-skipped = { $count ->
    [one] { $words } wurde übersprungen und füllt kein Feld
   *[other] { $words } wurden übersprungen und füllen kein Feld
}
note-unknowns = { $count ->
    [one] der Buchstabe { $letters } wurde als Unbekannte gelesen
   *[other] die Buchstaben { $letters } wurden als Unbekannte gelesen
}{ $alike ->
    [yes] , und gleiche Buchstaben stehen für gleiche Zahlen
   *[no] { "" }
}
note-letter-blank = mit einer einzigen Zahl für { $letter } gibt es keine Lösung, also gilt es als Lücke
note-brackets = { $word } wurde als { $value } gelesen, denn Tabellen setzen negative Zahlen in Klammern
note-turned = die Zeilen passen zur Figur, wenn sie um { $degrees } Grad { $clockwise ->
    [yes] im Uhrzeigersinn
   *[no] gegen den Uhrzeigersinn
} gedreht ist, und wurden so gelesen
note-upside-down = die Zeilen passen zur Figur auf dem Kopf, also wurde die erste als ihre unterste gelesen
note-margins = leere Zeilen am Rand des Gitters wurden weggelassen
note-cell-order = die Zeilen haben nicht die Form der Figur, daher wurden die Werte der Reihe nach gelesen
note-loose = { $cells } { $count ->
    [one] liegt
   *[other] liegen
} auf keiner Linie, also sagt keine Summe, was dort steht
note-grid = das Gitter wurde als square:{ $side } mit { $clues } { $clues ->
    [one] Vorgabe
   *[other] Vorgaben
} gelesen{ $zeros ->
    [yes] ; 0 gilt als leeres Feld
   *[no] { "" }
}
note-grid-sum = { $word } nennt die Summe
limit-totals = die Summen dieser Figur lägen über der Grenze von 100.000 für ein neues Rätsel; nehmen Sie eine kleinere, etwa eine Zahlenmauer mit bis zu 14 Reihen
limit-batch = die Anzahl überschreitet die Grenze von 10.000 Rätseln auf einmal
request-count = die Anzahl muss zwischen 1 und 10.000 liegen
request-grade = die Schwierigkeit muss `easy`, `medium` oder `hard` sein
request-sum-hidden = eine vorgegebene Summe wird immer gezeigt; lassen Sie die Summe weg oder verbergen Sie sie nicht
request-varied-fixed = wechselnde Zahlen passen nicht zu einer vorgegebenen Summe oder zu Vorgaben
request-varied-any = wechselnde Zahlen passen nicht zu beliebigen Zahlen oder zu einer Linie mit einer Zahl als Ergebnis
request-from = eine Liste für die verborgene Lösung passt nur zu einem Rätsel mit beliebigen Zahlen
request-addends = Rätsel, deren Zahlen nur für die Felder ohne Summe sind, haben Stufen und keine Schwierigkeitsgrade; { $flags ->
    [yes] ergänzen Sie --level 1, 2 oder 3
   *[no] wählen Sie Stufen
}
request-letters = aus einem Rätsel mit einer Gleichung, einem Term oder demselben Buchstaben in mehreren Feldern lassen sich keine neuen machen; lassen Sie diese weg
progression-or-range = { $word } kann die Folge { $progression } sein oder mit einem Bereich enden wie { $range }; schreiben Sie eines davon
expression-product = { $word } multipliziert oder teilt mit einem Buchstaben, das geht nur mit Zahlen; für ein Wort schreiben Sie einen Buchstaben
expression-power = { $word } enthält eine Potenz oder Wurzel, und das geht nicht; schreiben Sie einen Term wie 2x + 3
expression-bars = { $word } enthält einen Strich, und Beträge gehen nicht
expression-word = { $word } ist weder eine Zahl noch ein Term mit einzelnen Buchstaben; schreiben Sie etwa 7, -0.5, 1/3 oder 2x + 3
grid-sign = { $word } ist ein Zeichen und kein Feld; geben Sie nur die Felder in ihrer Reihenfolge an, und ein Minus direkt vor seiner Zahl
line-one-cell = jede Linie hat nur ein Feld, etwa { $word }; setzen Sie Leerzeichen oder Rechenzeichen zwischen die Felder, oder nennen Sie den Namen in `cells`
line-bare-total = `{ $word }` kann die Summe dieser Linie oder ein Feldname sein; schreiben Sie `= { $word }`, oder nennen Sie den Namen in `cells`
limit-equations = mit Gleichungen oder Termen liegt die Grenze bei { $listed } Feldern mit einer Liste oder { $most } mit beliebigen Zahlen
note-not-usual = mit 1 bis { $count } gibt es keine Lösung, also sind beliebige Zahlen erlaubt
request-endless = neue Rätsel brauchen Zahlen mit einem Ende, etwa 1..20
