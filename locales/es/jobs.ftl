no-solution = No hay solución: { $reason }.
undecided = Sin decidir: { $reason }.
verdict-solved = Resuelto.
verdict-completable = Bien hasta ahora.
verdict-completable-detail = Todavía se puede terminar.
verdict-wrong = Incorrecto.
verdict-undecided = Sin decidir.
verdict-undecided-detail = No apareció ningún fallo antes de detener la búsqueda.
endless-more = Hay infinitas más, porque puedes elegir libremente { cells }.
endless-refused = con números cualesquiera hay infinitas soluciones, porque { cells } { $count ->
    [one] queda libre
   *[other] quedan libres
}; indica los números{ $flags ->
    [yes] , como en --numbers 1..
   *[no] {" "}en «A mi gusto»
}
numbers-assumed = { $flags ->
    [yes] Los números son del 1 al { $count }, salvo que des otros con --numbers, como --numbers any.
   *[no] Se supone que los números son del 1 al { $count }. Si tu reto admite otros, elige «Cualquier número».
}
numbers-assumed-sum = Con números cualesquiera hay solución, y su suma es { $sum }.
numbers-assumed-solved = Con números cualesquiera hay solución.
totals-listed = Se entendió que la lista incluye también los totales. Si es solo para las demás casillas, hay solución: { $flags ->
    [yes] añade --any-totals.
   *[no] marca «No para los totales».
}
grid-fits = Se leyó como un cuadrado mágico, pero encaja con una tabla cuyas últimas fila y columna son totales: { $how }
grid-fits-shape = { $message }; encaja con una tabla cuyas últimas fila y columna son totales: { $how }
grid-fits-controls = elige la figura Tabla, de { $rows } por { $columns }.
advised-reason = { $advice } Tal como está, { $reason }
allow-yours = Añade --numbers any, o --numbers { $list }, para admitir los tuyos.
allow-others = Para admitir otros, añade --numbers any, o escríbelos ahí.
allow-by-control = Para admitir otros, elige «Cualquier número».
in-input = { $input }: { $message }
standard-input = entrada estándar
field = { $field ->
    [numbers] los números
    [from] los números
    [sum] la suma
    [ask] la pregunta
   *[clues] los datos
}
count-placements = { $one ->
    [yes] colocación
   *[no] colocaciones
} (todas las formas de llenar las casillas)
count-turned = salvo giros (girar la figura no cambia nada)
count-flipped = salvo giros y simetrías (así cuenta la mayoría de los libros)
count-different = en esencia (no cuenta reordenar conservando las líneas)
count-own-figure = Los recuentos salvo giros y reflexiones son solo para las figuras incorporadas.
asked-one = { $question } vale { $least } en todas las soluciones.
asked-values = Según la solución, { $question } puede valer { $values }.
asked-many = Según la solución, { $question } toma más de 100 valores, de { $least } a { $greatest }.
asked-anything = { $multiplies ->
    [yes] Aquí { $question } tiene infinitos valores.
   *[no] Aquí { $question } puede ser cualquier número.
}
asked-least = El mínimo es { $least }:
asked-greatest = El máximo es { $greatest }:
asked-example = Una solución:
order-too-few = Faltan retos: { $reason }.
order-no-level = No hay retos: { $reason }.
order-no-figure = elige al menos una figura
order-no-grade = elige al menos una dificultad
order-one-puzzle = un archivo .svg o .toml contiene un solo reto; usa .pdf o .html para varios
order-no-sum = { $flags ->
    [yes] --show-sum no hace nada aquí
   *[no] no hay ninguna suma que mostrar u ocultar
}, porque cada línea tiene su propio total
order-long-lists = con tantos números hay que repasar decenas de formas de completar una línea{ $flags ->
    [yes] . Con `--numbers any --from LIST`, basta con sumar y restar
   *[no] {""}
}
order-repeats = { $count ->
    [one] 1 reto tiene
   *[other] { $count } retos tienen
} la misma solución que otro de distinta dificultad en la ficha, así que se puede copiar; para evitarlo, crea cada dificultad por separado, { $flags ->
    [yes] con su propio --seed
   *[no] y pulsa «Otros retos» entre una y otra
}
terminal-error = error:
terminal-unreadable = no se puede leer { $path }: { $why }
terminal-unwritable = no se puede escribir { $path }: { $why }
terminal-extension = su nombre debe acabar en .pdf, .html, .svg o .toml
terminal-own-file = es uno de los archivos que se leen; elige otro nombre
terminal-other-kind = contiene algo de otro tipo, que se perdería; elige otro nombre o bórralo antes
terminal-left = Esta ejecución se interrumpió, así que { $path } queda como estaba.
terminal-folder = es una carpeta
terminal-protected = está protegido contra escritura
terminal-no-folder = esa carpeta no existe
terminal-both-piped = el reto y la respuesta no pueden venir los dos de la entrada estándar
terminal-note = Nota: { $note }.
terminal-hint = Pista:
terminal-answer = La respuesta, tal como se leyó:
terminal-solution = Solución { $number }
terminal-all = Eso es todo: { $number } { $count ->
    [one] solución
   *[other] soluciones
}{ $kind ->
    [distinct] {" "}en esencia
    [rotation] {" "}salvo giros
    [reflection] {" "}salvo giros y simetrías
   *[other] {""}
}.
terminal-by-sum = { $times ->
    [yes] Colocaciones por producto:
   *[no] Colocaciones por suma:
}
terminal-sum = { $times ->
    [yes] producto { $sum }
   *[no] suma { $sum }
}
terminal-seed = Semilla { $seed }
terminal-puzzle = Reto { $number }
terminal-level = nivel { $level }
terminal-wrote = Se ha escrito { $path }.
terminal-wrote-puzzles = { $count ->
    [one] Se ha escrito { $number } reto
   *[other] Se han escrito { $number } retos
} en { $path }.
terminal-cut-short = Se acabó el tiempo, así que pueden faltar más soluciones, su recuento o el razonamiento.
terminal-idle = Aviso: { $flag } no hace nada en un archivo .{ $extension }.
terminal-idle-here = Aviso: { $flag } no hace nada en el terminal.
terminal-solved-format = --solved va con el terminal, con .svg o con .pdf, donde el solucionario muestra la solución
terminal-up-to = --up-to necesita el dibujo de una figura incorporada; para la tuya, usa --distinct
terminal-no-file = { $message } (y tampoco hay un archivo con ese nombre)
told-only = Esta es la única solución.
told-others = También hay otras soluciones.
told-sums = Colocaciones: { $sums }.
told-sum = { $times ->
    [yes] { $count } con producto { $sum }
   *[no] { $count } con suma { $sum }
}
told-cell = casilla { $name }
told-own-numbers = Los del archivo
told-seed = la semilla debe ser un número entero de 0 a { $most }
told-no-puzzle = no existe el reto { $number }
advice-times = Si las líneas multiplican, hay solución: { $flags ->
    [yes] { $command }
   *[no] elige multiplicar.
}
verdict-find-letters = Ahora halla cuánto vale cada letra.
booklet-no-week = ninguna hoja de este cuadernillo es de la semana { $week }; cada hoja indica la suya con `week = 3`
booklet-no-group = ninguna de esas hojas es del grupo { $group }{ $count ->
    [0] { "" }
   *[other] ; hay hojas para { $groups }
}
order-own-puzzle = reto { $number }
order-own-figure = tus propios retos necesitan una sola figura
