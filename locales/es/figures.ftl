the-line = la línea { $cells }
the-ring = el aro { $cells }
the-circle = el círculo { $cells }
the-total-line = la línea { $cells } = { $total }
the-row = la { $place ->
    [first] fila de arriba
    [last] fila de abajo
    [middle] fila central
   *[other] { nth } fila
} ({ $cells })
the-column = la { $place ->
    [first] columna izquierda
    [last] columna derecha
    [middle] columna central
   *[other] { nth } columna
} ({ $cells })
nth = { $place ->
    [n2] segunda
    [n3] tercera
    [n4] cuarta
    [n5] quinta
    [n6] sexta
    [n7] séptima
    [n8] octava
   *[middle] central
}
the-diagonal = la diagonal que baja desde la { left-or-right }a ({ $cells })
the-side = el lado { left-or-right }o ({ $cells })
# La raíz de la palabra.
left-or-right = { $left ->
    [yes] izquierd
   *[no] derech
}
kind-of-lines = { $kind ->
    [rows] filas
    [columns] columnas
    [diagonals] diagonales
   *[lines] líneas
}
repeated-line = { $often } { $line }
the-part = { $part ->
    [centre] el centro
    [top-brick] la cima
    [whole] el todo
    [field] las zonas
    [point] las puntas
    [crossing] los cruces
    [overlap] { $count ->
        [one] la zona común
       *[other] las zonas comunes
    }
   *[corner] { $count ->
        [one] la esquina
       *[other] las esquinas
    }
}
the-part-with-names = { $part } ({ $names })
the-base = el lado de abajo ({ $cells })
in-cell = en { $cell }
in-part = en { the-part } ({ $names })
value-in-place = un { $value } { $place }
the-sum = la suma
family-title = { $family ->
    [wheel] Rueda numérica
    [polygon] Polígono mágico
    [triangle] Triángulo mágico
    [star] Estrella mágica
    [square] Cuadrado mágico
    [hexagon] Hexágono mágico
    [cross] Cruz mágica
    [vee] Uve mágica
    [rings] Aros mágicos
    [semimagic] Cuadrado semimágico
    [pandiagonal] Cuadrado mágico pandiagonal
    [cube] Cubo mágico
    [pyramid] Pirámide numérica
    [arithmagon] Aritmógono
    [bond] Descomposición de números
    [grid] Tabla de sumas
    [fields] Zonas de sumas
    [frame] Marco mágico
    [venn] Círculos mágicos
    [equal] Sumas iguales
    [table] Tabla de sumar
   *[mixed] Pasatiempos numéricos
}
family-name = { $family ->
    [wheel] Rueda
    [polygon] Polígono
    [triangle] Triángulo
    [star] Estrella
    [square] Cuadrado
    [hexagon] Hexágono
    [cross] Cruz
    [vee] Uve
    [rings] Aros
    [semimagic] Semimágico
    [pandiagonal] Pandiagonal
    [cube] Cubo
    [pyramid] Pirámide
    [bond] Partes y todo
    [grid] Tabla
    [fields] Zonas
    [frame] Marco
    [venn] Círculos
    [table] Tabla
   *[arithmagon] Aritmógono
}
family-description = { $family ->
    [wheel] un borde y un centro, con N casillas en total
    [polygon] S lados de K casillas
    [triangle] tres lados de K casillas
    [star] N puntas, con cuatro casillas por línea
    [square] filas, columnas y las dos diagonales
    [hexagon] un panal con N casillas por lado
    [cross] una fila y una columna de K casillas
    [vee] dos brazos de K casillas
    [rings] N aros enlazados
    [semimagic] solo filas y columnas
    [pandiagonal] un cuadrado, también con sus diagonales quebradas
    [cube] filas, columnas, pilares y cuatro diagonales
    [pyramid] cada ladrillo es la suma de los dos de abajo
    [bond] un todo y sus N partes
    [grid] cada fila y cada columna tiene su total
    [fields] S zonas, con las sumas de las vecinas por fuera
    [frame] un marco con K casillas por lado
    [venn] tres círculos que se cortan
    [table] cada casilla es la suma de sus dos cabeceras
   *[arithmagon] cada lado es la suma de sus dos vértices
}
family-sizes = { $family ->
    [wheel] N impar, desde 5
    [polygon] S y K desde 3
    [triangle] K desde 3
    [star] N desde 5
    [square] N desde 1
    [hexagon] N desde 1
    [cross] K impar, desde 3
    [vee] K desde 3
    [rings] N desde 2
    [semimagic] N desde 1
    [pandiagonal] N desde 3
    [cube] N desde 2
    [pyramid] N desde 2
    [bond] N desde 2
    [grid] R y C desde 2
    [fields] S desde 3
    [frame] K desde 3
    [venn] el tamaño 3
    [table] R y C desde 2
   *[arithmagon] S desde 3
}
rule-any = Completa { the-cells } de modo que { $demands }.
rule-listed = Coloca { $numbers } en { the-cells }, { $usage ->
    [reuse] tantas veces como quieras
    [listed] cada uno solo las veces que aparece
    [all] una vez cada uno
   *[some] sin repetir ninguno
}, de modo que { $demands }.
rule-addends = Coloca { $numbers } en { $family ->
    [pyramid] la base
    [arithmagon] los círculos
    [fields] las zonas
    [bond] las partes
   *[other] las casillas que no llevan un total
}, en cualquier orden. { $rule }
rule-spare = { $reuse ->
    [yes] Usa cada uno tantas veces como quieras.
   *[no] Sobrarán algunos.
} { $rule }
the-cells = { $family ->
    [square] las casillas
    [semimagic] las casillas
    [pandiagonal] las casillas
    [hexagon] las casillas
    [boxed] las casillas
    [cube] las capas del cubo
    [pyramid] los ladrillos
    [arithmagon] los círculos y los recuadros
    [grid] las casillas
    [fields] las zonas y los recuadros
    [frame] las casillas
    [venn] las siete regiones
    [table] las casillas
   *[other] los círculos
}
the-numbers = los números { $numbers }
the-numbers-below = los números indicados
numbers-run = del { $first } al { $last }
numbers-stepped = del { $first } al { $last }, de { $step } en { $step }
the-sum-shown = { $multiplies ->
    [yes] el producto indicado
   *[no] la cantidad indicada
}
the-same-sum = { $multiplies ->
    [yes] el mismo producto{ extreme-product }
   *[no] { $rule ->
        [min] lo mismo, y lo menos posible
        [max] lo mismo, y lo más posible
       *[any] lo mismo
    }
}
demand-family = { $family ->
    [wheel] cada línea recta que pasa por el centro sume { $sum }
    [polygon] cada lado sume { $sum }
    [triangle] cada lado sume { $sum }
    [square] cada fila, cada columna y cada diagonal sume { $sum }
    [hexagon] cada fila recta, en las tres direcciones, sume { $sum }
    [cross] tanto la fila como la columna sumen { $sum }
    [vee] cada brazo sume { $sum }
    [rings] los números de cada aro sumen { $sum }
    [semimagic] cada fila y cada columna sume { $sum }
    [pandiagonal] cada fila, columna y diagonal, aunque siga por el borde opuesto, sume { $sum }
    [cube] cada fila, columna y pilar (la misma casilla en cada capa), y cada diagonal de vértice a vértice por el centro, sume { $sum }
    [pyramid] cada ladrillo sea la suma de los dos que tiene debajo
    [arithmagon] cada recuadro sea la suma de los dos círculos que tiene al lado
    [bond] las partes sumen el todo que tienen encima
    [grid] cada fila y cada columna sume el total que tiene al final
    [fields] cada recuadro sea la suma de las dos zonas que tiene al lado
    [frame] cada lado sume { $sum }
    [venn] los cuatro números de cada círculo sumen { $sum }
    [table] cada casilla sea la suma de las cabeceras de su fila y de su columna
   *[star] cada línea recta sume { $sum }
}
demand-own-total = { $multiplies ->
    [yes] cada { line-or-group } con un total lo dé al multiplicar
   *[no] cada { line-or-group } con un total sume ese total
}
demand-arrows = { $multiplies ->
    [yes] donde llegan flechas esté el producto de los números de los que salen
   *[no] { $totals ->
        [circle] cada círculo al
        [box] cada cuadro al
       *[cell] cada casilla a la
    } que llegan flechas sea la suma de las casillas de las que salen
}
demand-cell-total = { $multiplies ->
    [yes] cada multiplicación que acaba en una casilla sea cierta
   *[no] cada suma que acaba en una casilla sea cierta
}
demand-alike = las casillas con la misma letra lleven el mismo número
demand-shared = { $multiplies ->
    [yes] cada { line-or-group }, al multiplicar, dé { $sum }
   *[no] cada { line-or-group } sume { $sum }
}
demand-others-shared = { $multiplies ->
    [yes] cada { line-or-group } restante, al multiplicar, dé { $sum }
   *[no] cada { line-or-group } restante sume { $sum }
}
line-or-group = { $marked ->
    [yes] grupo marcado
   *[no] línea
}
solved-shared = { $multiplies ->
    [yes] El producto de cada línea es { $sum }.
   *[no] Cada línea suma { $sum }.
}
solved-letters = { $solved } Así que { $letters }.
letter-is = { $letter } = { $value }
solved-own = Cada línea suma su total.
solved-both = Cada línea suma su propio total o, si no lo tiene, { $sum }.
