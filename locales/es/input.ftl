at-place = línea { $line }, columna { $column }: { $message }
near-miss = { $message }; ¿querías decir { $nearest }?
limit-bytes = la entrada supera el límite de 4 MiB
limit-cells = el reto supera el límite de 20 000 casillas
limit-lines = el reto supera el límite de 20 000 líneas
limit-numbers = el reto supera el límite de 100 000 números
limit-addends = una lista solo para las casillas que no son un total admite como mucho { $most } de ellas; da un número por casilla, o admite cualquiera
limit-terms = una pregunta supera el límite de { $most } términos
limit-tokens = hay demasiados valores: el límite es de 20 000 casillas, o de 100 000 números en una lista
limit-figure = { $figure } supera el límite de 20 000 casillas
limit-range = con { $range }, el reto supera el límite de 100 000 números
limit-size = { $number }, reducido a común denominador, supera el límite de 10^14
file-damaged = la entrada empieza como { $encoding }, pero está dañada o cortada
file-not-text = no es un archivo de texto; si es una hoja de cálculo, guárdala como CSV y usa ese archivo
file-not-toml = no es TOML válido: { $detail }
key-unknown = clave desconocida { $key }
key-unknown-among = clave desconocida { $key }; las claves son { $keys }
key-twice = la clave `{ $key }` aparece dos veces
key-under-clues = aquí { $key } se lee como un dato; ponlo antes de [clues]
key-with-figure = `{ $key }` no se puede usar con `figure`, que ya lo incluye
expected-title = se esperaba un título entre comillas
expected-switch = se esperaba true o false, sin comillas
expected-numbers = se esperaban números como "1..9" o [1, 2, 3]
expected-number = se esperaba un número
expected-clues = se esperaba una tabla [clues], una cuadrícula o un texto como "A=4,K=11"
expected-picture = se esperaba un dibujo entre comillas triples
expected-positions = se esperaban dos números de hasta 1 000 000 por casilla, a lo ancho y hacia abajo, como A = [0, 1.5]
expected-figure = se esperaba una figura entre comillas, como "star:6"
expected-lines = se esperaba una lista como ["A B", "B C D"]
expected-names = se esperaban nombres de casillas entre comillas, como "A B C"
figure-missing = un reto necesita `figure = "star:6"` o `lines = ["A B", "B C D"]`
figure-unknown = no existe la figura { $figure }
figure-unknown-among = no existe la figura { $figure }; las figuras son { $figures }
figure-size = { $figure } no es una figura; escribe { $form } con { family-sizes }, como { $example }
figure-no-lines = un reto necesita al menos una línea
cell-unknown = no existe la casilla { $name }
cell-unknown-among = no existe la casilla { $name }; las casillas son { $names }
cell-unknown-between = no existe la casilla { $name }; las casillas van de { $first } a { $last }
cell-index = no hay ninguna casilla con el índice { $index }
cell-two-clues = la casilla { $name } tiene dos datos, { $one } y { $other }
cell-two-values = la casilla { $name } recibe dos valores
cells-empty = esta lista de casillas está vacía
cells-twice = { $name } está dos veces en la lista de casillas
name-characters = el nombre { $name } contiene `=` o un carácter de control
name-words = { $name } no es un solo nombre; un nombre es una palabra
picture-twice = el dibujo muestra { $name } dos veces
picture-lacks = el dibujo no muestra { $names }
positions-and-picture = tanto `positions` como `picture` dicen dónde van las casillas; deja solo uno
positions-twice = `positions` tiene { $name } dos veces
positions-lacks = en `positions` falta: { $names }
picture-built-in = una figura incorporada trae su propio dibujo
picture-positions = da una posición distinta a cada casilla ({ cells })
line-empty = esta línea está vacía
line-indexes = la línea de índice { $index } debe tener uno o más índices distintos y menores que { $cells }
line-twice = { $name } está dos veces en esta línea
line-side-missing = a esta línea le falta un miembro; escríbela como "A B C = 30" o "A = B + C"
line-sign-alone = { $sign } necesita detrás una casilla o un número
line-only-adds = { $word } no se admite, porque una línea suma sus casillas o las multiplica; escríbela como "2A + B = C" o "A × B = C"
line-brackets = { $word } tiene un paréntesis que no se puede leer; escríbelo como "2(A + B) = C"
line-tight-minus = { $word } puede ser un nombre o una resta; deja un espacio a cada lado del menos, o pon el nombre en `cells`
line-minus-without-total = un menos o un número necesita un total, como en "A = B - C"; las casillas que comparten la suma se escriben "A B C"
line-two-in-one = en { $word } parece empezar una segunda ecuación; escribe cada una por separado, como en ["A + B = C", "D + E = 9"]
line-label = { $word } parece una etiqueta, y las líneas no llevan; quítala, o pon el nombre en `cells`
line-number-and-name = { $word } parece llevar una unidad, y las líneas no llevan; quítala, o incluye la casilla en `cells`
line-sign-missing = no está claro cómo cuenta { $word }; ponle delante + o -, y escribe cada número de una pieza, como 1.5 o 3/2
line-no-cells = esta línea no tiene ninguna casilla
line-total-is-name = el total { $total } puede ser ese número o la casilla que se llama así; cambia el nombre de la casilla
line-second-sum = los miembros de esta línea tendrían la suma común, pero ya la tienen otras líneas, y un reto solo tiene una; dales una casilla como total, como en "A + B = t" y "C + D = t"
number-unreadable = { $word } no es un número; escribe uno como 7, -0.5 o 1/3
number-date = { $word } no es un número; quizá una hoja de cálculo convirtió una fracción en fecha, así que escribe allí 1/2 como 0 1/2
decimal-or-thousands = { $word } puede ser el entero { $whole } o el decimal { $decimal }; escribe uno de los dos
number-over-zero = { $word } divide entre cero
numbers-too-few = { $flags ->
    [yes] faltan números: { $numbers } { $numbers ->
        [one] número
       *[other] números
    } para { cells }; { $numbers ->
        [0] indica algunos, como 1..9
       *[other] añade más, o permite repetirlos
    }
   *[no] faltan números: { $numbers } para { cells }; añade más
}
decimal-or-list = { $word } puede ser el decimal { $decimal } o la lista { $list }; separa todos los valores con punto y coma, o escribe los decimales con punto
thousands-or-list = en { $word }, { $group } puede ser el final de un número largo o un número aparte; quita los separadores de miles, o escribe una lista sencilla con comas
mixed-or-list = { $word } puede ser un número mixto o la lista { $list }; separa todos los valores con comas
mixed-or-range = { $word } puede ser el número mixto { $mixed } o el intervalo { $range }; escribe uno de los dos
range-ends = el intervalo { $range } necesita los dos extremos, como en 1..11
range-step = el paso de { $range } debe ser mayor que 0
range-backwards = el intervalo { $range } va al revés; escribe { $low }..{ $high }
progression-uneven = { $numbers } no van a saltos iguales, así que los puntos pueden significar cualquier cosa; escribe todos los números, o bien { $first }..{ $last } para ir de 1 en 1
progression-end = { $last } no está en la serie que sale de { $first } con paso { $step }; termina en { $before } o en { $after }, o cambia el paso
sum-unreadable = { $word } no es una suma; da un número, `any`, `min` o `max`
sum-twice = la cuadrícula da la suma { $sum }, pero también se da otra
sum-unshared = aquí cada línea tiene su propio total, así que no hay suma que fijar
note-clues-added = los números bastan justo para las casillas vacías, así que se les añaden los datos
note-addends = los números bastan justo para las casillas que no son un total, así que van en ellas
note-any-totals = dejar libres los totales no cambia nada aquí, pues hace falta una lista de números y casillas que sean totales
totals-in-a-ring = estos totales dependen unos de otros en círculo, así que no salen de las demás casillas; da un número por casilla
question-form = { $text } no son casillas unidas con + o -, como A + B - C
note-reuse = permitir repeticiones no cambia nada aquí, porque cualquier número se puede repetir
pair-form = { $word } no tiene la forma A=4
grid-not-square = esta cuadrícula no es cuadrada: tiene { $count } { $count ->
    [one] fila
   *[other] filas
}, de { $lengths }; escribe _ en cada casilla vacía
grid-miscounted = hay { $values } para { cells }; da uno por casilla, con _ en las vacías
grid-miscounted-rows = hay { $values } para { cells }; da uno por casilla, en orden o en filas de { $lengths }, con _ en las vacías
grid-after-title = { $message } ({ $title } se tomó como título)
grid-two-readings = esto se puede leer como { $one } o como { $other }; escribe _ en cada casilla vacía, y quita la cabecera y las filas y columnas vacías del borde
centre-twice = el centro puede ser { $last }, con el que acaban los círculos exteriores, o bien { $centre }, que figura como centro
note-skipped = { $count ->
    [one] { $words } se omitió y no ocupa ninguna casilla
   *[other] { $words } se omitieron y no ocupan ninguna casilla
}
note-unknowns = { $count ->
    [one] la letra { $letters } se leyó como una incógnita
   *[other] las letras { $letters } se leyeron como incógnitas
}{ $alike ->
    [yes] , y las casillas con la misma letra llevan el mismo número
   *[no] { "" }
}
note-letter-blank = no hay solución con un solo número para { $letter }, así que se leyó como un hueco
note-brackets = { $word } se leyó como { $value }, porque las hojas de cálculo ponen los negativos entre paréntesis
note-turned = las filas encajan con la figura girada { $degrees } grados en sentido { $clockwise ->
    [yes] horario
   *[no] antihorario
}, y así se leyeron
note-upside-down = las filas encajan en la figura puesta del revés, así que la primera se leyó como la de abajo
note-margins = se omitieron las filas vacías del borde de la cuadrícula
note-cell-order = las filas no tienen la forma de la figura, así que los valores se leyeron en el orden de las casillas
note-loose = { $cells } no { $count ->
    [one] está
   *[other] están
} en ninguna línea, así que ninguna suma dice qué va ahí
note-grid = la cuadrícula se leyó como square:{ $side } con { $clues } { $clues ->
    [one] dato
   *[other] datos
}{ $zeros ->
    [yes] ; el 0 se tomó como casilla vacía
   *[no] { "" }
}
note-grid-sum = { $word } da la suma
limit-totals = los totales de esta figura superarían el límite de 100 000 para un reto nuevo; elige una menor, como una pirámide de hasta 14 filas
limit-batch = la cantidad supera el límite de 10 000 retos de una vez
request-count = la cantidad debe estar entre 1 y 10 000
request-grade = la dificultad debe ser `easy`, `medium` o `hard`
request-sum-hidden = una suma dada siempre se muestra; quita la suma, o no la ocultes
request-varied-fixed = los números variados no se pueden usar con una suma dada ni con datos
request-varied-any = los números variados no se pueden usar con números cualesquiera ni con una línea cuyo total sea un número
request-from = una lista para la solución oculta solo sirve en un reto que admite cualquier número
request-addends = los retos cuyos números son solo para las casillas que no son un total tienen niveles, y no dificultades; { $flags ->
    [yes] añade --level 1, 2 o 3
   *[no] elige niveles
}
request-letters = no se pueden crear retos a partir de uno con una ecuación, una expresión o la misma letra en varias casillas; quítalas
progression-or-range = { $word } puede ser la progresión { $progression } o acabar en un intervalo, como { $range }; escribe uno de los dos
expression-product = { $word } multiplica o divide por una letra, y solo se puede por un número; si es una palabra, escribe una sola letra
expression-power = { $word } tiene una potencia o una raíz, y no se admiten; escribe una expresión como 2x + 3
expression-bars = { $word } tiene una barra, y no se admiten valores absolutos
expression-word = { $word } no es un número ni una expresión con letras sueltas; escribe algo como 7, -0.5, 1/3 o 2x + 3
grid-sign = { $word } es un signo, no una casilla; da solo las casillas, en su orden, y pon el menos pegado a su número
line-one-cell = cada línea tiene una sola casilla, como { $word }; pon espacios o signos entre las casillas, o incluye el nombre en `cells`
line-bare-total = `{ $word }` puede ser el total de esta línea o el nombre de una casilla; escribe `= { $word }`, o incluye el nombre en `cells`
limit-equations = con ecuaciones o expresiones, el límite es de { $listed } casillas con una lista, o { $most } con números cualesquiera
note-not-usual = no hay solución con los números del 1 al { $count }, así que vale cualquier número
request-endless = los retos nuevos necesitan números con un final, como 1..20
