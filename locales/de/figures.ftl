the-line = die Linie { $cells }
the-ring = der Ring { $cells }
the-circle = der Kreis { $cells }
the-total-line = die Linie { $cells } = { $total }
the-row = die { $place ->
    [first] obere
    [last] untere
   *[other] { nth }
} Zeile ({ $cells })
the-column = die { $place ->
    [first] linke
    [last] rechte
   *[other] { nth }
} Spalte ({ $cells })
nth = { $place ->
    [n2] zweite
    [n3] dritte
    [n4] vierte
    [n5] fünfte
    [n6] sechste
    [n7] siebte
    [n8] achte
   *[middle] mittlere
}
the-diagonal = die Diagonale von { left-or-right }s oben ({ $cells })
the-side = die { left-or-right }e Seite ({ $cells })
# Der Wortstamm.
left-or-right = { $left ->
    [yes] link
   *[no] recht
}
kind-of-lines = { $kind ->
    [rows] Zeilen
    [columns] Spalten
    [diagonals] Diagonalen
   *[lines] Linien
}
repeated-line = { $often } { $line }
the-part = { $part ->
    [centre] die Mitte
    [top-brick] der Deckstein
    [whole] das Ganze
    [field] die Innenzahlen
    [point] die Spitzen
    [crossing] die Kreuzungen
    [overlap] { $count ->
        [one] die Schnittfläche
       *[other] die Schnittflächen
    }
   *[corner] { $count ->
        [one] die Ecke
       *[other] die Ecken
    }
}
the-part-with-names = { $part } ({ $names })
the-base = die untere Seite ({ $cells })
in-cell = in { $cell }
in-part = in { $names } ({ the-part })
value-in-place = { $value } { $place }
the-sum = die Summe
family-title = { $family ->
    [wheel] Zahlenrad
    [polygon] Zaubervieleck
    [triangle] Zauberdreieck
    [star] Zauberstern
    [square] Zauberquadrat
    [hexagon] Zaubersechseck
    [cross] Zauberkreuz
    [vee] Zauber-V
    [rings] Zauberringe
    [semimagic] Halbmagisches Quadrat
    [pandiagonal] Pandiagonales Zauberquadrat
    [cube] Zauberwürfel
    [pyramid] Zahlenmauern
    [arithmagon] Rechenvielecke
    [bond] Zahlen zerlegen
    [grid] Rechengitter
    [fields] { $cells ->
        [6] Rechendreiecke
       *[other] Rechenvielecke
    }
    [frame] Zauberrahmen
    [venn] Zauberkreise
    [equal] Gleiche Summen
    [table] Additionstabelle
   *[mixed] Zahlenrätsel
}
family-name = { $family ->
    [wheel] Rad
    [polygon] Vieleck
    [triangle] Dreieck
    [star] Stern
    [square] Quadrat
    [hexagon] Sechseck
    [cross] Kreuz
    [vee] V-Form
    [rings] Ringe
    [semimagic] Halb­magisch
    [pandiagonal] Pan­diagonal
    [cube] Würfel
    [pyramid] Zahlen­mauer
    [bond] Zerlegung
    [grid] Gitter
    [fields] Rechen­dreieck
    [frame] Rahmen
    [venn] Kreise
    [table] Tabelle
   *[arithmagon] Rechen­vieleck
}
family-description = { $family ->
    [wheel] ein Rand und eine Mitte, zusammen N Felder
    [polygon] S Seiten mit je K Feldern
    [triangle] drei Seiten mit je K Feldern
    [star] N Spitzen, vier Felder auf jeder Linie
    [square] Zeilen, Spalten und beide Diagonalen
    [hexagon] eine Wabe mit N Feldern an jeder Seite
    [cross] eine Zeile und eine Spalte mit je K Feldern
    [vee] zwei Arme mit je K Feldern
    [rings] N verkettete Ringe
    [semimagic] nur Zeilen und Spalten
    [pandiagonal] ein Quadrat, auch mit den gebrochenen Diagonalen
    [cube] Zeilen, Spalten, Säulen und vier Diagonalen
    [pyramid] jeder Stein ist die Summe der beiden darunter
    [bond] ein Ganzes und seine N Teile
    [grid] jede Zeile und jede Spalte hat ihre eigene Summe
    [fields] S Innenzahlen, außen die Summen der Nachbarn
    [frame] ein Rahmen mit K Feldern an jeder Seite
    [venn] drei Kreise, die sich überschneiden
    [table] jedes Feld ist die Summe seiner zwei Randzahlen
   *[arithmagon] jede Seite ist die Summe ihrer beiden Ecken
}
family-sizes = { $family ->
    [wheel] ungeradem N ab 5
    [polygon] S und K ab 3
    [triangle] K ab 3
    [star] N ab 5
    [square] N ab 1
    [hexagon] N ab 1
    [cross] ungeradem K ab 3
    [vee] K ab 3
    [rings] N ab 2
    [semimagic] N ab 1
    [pandiagonal] N ab 3
    [cube] N ab 2
    [pyramid] N ab 2
    [bond] N ab 2
    [grid] R und C ab 2
    [fields] S ab 3
    [frame] K ab 3
    [venn] der Größe 3
    [table] R und C ab 2
   *[arithmagon] S ab 3
}
rule-any = Fülle { the-cells } so aus, dass { $demands }.
rule-listed = Trage { $numbers } so in { the-cells } ein, dass { $demands }. { $usage ->
    [reuse] Du darfst jede Zahl beliebig oft verwenden.
    [listed] Verwende jede Zahl nur so oft, wie sie dasteht.
    [all] Verwende jede Zahl genau einmal.
   *[some] Verwende jede Zahl höchstens einmal.
}
rule-addends = Setze { $numbers } in beliebiger Reihenfolge in { $family ->
    [pyramid] die Grundsteine
    [arithmagon] die Kreise
    [fields] die Innenfelder
    [bond] die Teile
   *[other] die Felder, in denen keine Summe steht
}. { $rule }
rule-spare = { $reuse ->
    [yes] Jede darf beliebig oft vorkommen.
   *[no] Einige bleiben übrig.
} { $rule }
the-cells = { $family ->
    [square] die Felder
    [semimagic] die Felder
    [pandiagonal] die Felder
    [hexagon] die Felder
    [boxed] die Felder
    [cube] die Schichten des Würfels
    [pyramid] die Steine
    [arithmagon] die Kreise und Kästchen
    [grid] die Felder
    [fields] die Felder und Kästchen
    [frame] die Felder
    [venn] die sieben Flächen
    [table] die Felder
   *[other] die Kreise
}
the-numbers = die Zahlen { $numbers }
the-numbers-below = die angegebenen Zahlen
numbers-run = { $first } bis { $last }
numbers-stepped = { $first } bis { $last } (immer { $step } mehr)
the-sum-shown = { $multiplies ->
    [yes] das angegebene Produkt
   *[no] die angegebene Summe
}
the-same-sum = { $multiplies ->
    [yes] dasselbe{ extreme-product } Produkt
   *[no] { $rule ->
        [min] dieselbe, möglichst kleine Summe
        [max] dieselbe, möglichst große Summe
       *[any] dieselbe Summe
    }
}
demand-family = { $family ->
    [wheel] jede gerade Linie durch die Mitte { $sum } ergibt
    [polygon] jede Seite { $sum } ergibt
    [triangle] jede Seite { $sum } ergibt
    [square] jede Zeile, jede Spalte und jede Diagonale { $sum } ergibt
    [hexagon] jede gerade Reihe in allen drei Richtungen { $sum } ergibt
    [cross] die Zeile und die Spalte jeweils { $sum } ergeben
    [vee] jeder Arm { $sum } ergibt
    [rings] die Zahlen in jedem Ring zusammen { $sum } ergeben
    [semimagic] jede Zeile und jede Spalte { $sum } ergibt
    [pandiagonal] jede Zeile, Spalte und Diagonale { $sum } ergibt, auch wenn sie über den Rand hinaus weitergeht
    [cube] jede Zeile, jede Spalte, jede Säule (dasselbe Feld in jeder Schicht) und jede Diagonale von Ecke zu Ecke durch die Mitte { $sum } ergibt
    [pyramid] in jedem Stein die Summe der beiden Steine darunter steht
    [arithmagon] in jedem Kästchen die Summe der beiden Kreise daneben steht
    [bond] die Teile zusammen das Ganze darüber ergeben
    [grid] am Ende jeder Zeile und jeder Spalte ihre Summe steht
    [fields] jede Außenzahl die Summe der beiden Innenzahlen daneben ist
    [frame] jede Seite { $sum } ergibt
    [venn] die vier Zahlen in jedem Kreis zusammen { $sum } ergeben
    [table] jedes Feld die Summe der Randzahlen seiner Zeile und seiner Spalte ist
   *[star] jede gerade Linie { $sum } ergibt
}
demand-own-total = { $multiplies ->
    [yes] jede { line-or-group } mit einem Ergebnis multipliziert dieses ergibt
   *[no] jede { line-or-group } mit einem Ergebnis dieses Ergebnis hat
}
demand-arrows = { $multiplies ->
    [yes] dort, wohin Pfeile zeigen, das Produkt der Zahlen steht, von denen sie kommen
   *[no] { $totals ->
        [circle] jeder Kreis, auf den
        [box] jedes Kästchen, auf das
       *[cell] jedes Feld, auf das
    } Pfeile zeigen, die Summe der Felder ist, von denen sie kommen
}
demand-cell-total = { $multiplies ->
    [yes] jede Malaufgabe stimmt, die in einem Feld endet
   *[no] jede Rechnung stimmt, die in einem Feld endet
}
demand-alike = gleiche Buchstaben für gleiche Zahlen stehen
demand-shared = { $multiplies ->
    [yes] jede { line-or-group } multipliziert { $sum } ergibt
   *[no] jede { line-or-group } { $sum } ergibt
}
demand-others-shared = { $multiplies ->
    [yes] jede andere { line-or-group } multipliziert { $sum } ergibt
   *[no] jede andere { line-or-group } { $sum } ergibt
}
line-or-group = { $marked ->
    [yes] markierte Gruppe
   *[no] Linie
}
solved-shared = { $multiplies ->
    [yes] Jede Linie ergibt multipliziert { $sum }.
   *[no] Jede Linie ergibt { $sum }.
}
solved-letters = { $solved } Also ist { $letters }.
letter-is = { $letter } = { $value }
solved-own = Jede Rechnung stimmt.
solved-both = Jede Linie hat ihr eigenes Ergebnis oder ergibt { $sum }.
