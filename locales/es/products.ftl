operator = { $multiplies ->
    [yes] ×
   *[no] +
}
operated = { $others } { operator } { $last }
product-title = { $family ->
    [pyramid] Pirámide de multiplicar
    [bond] Factores y productos
    [grid] Cuadrícula de multiplicar
    [table] Tabla de multiplicar
    [equal] Productos iguales
   *[other] { $usual }: multiplicar
}
product-demand = { $family ->
    [pyramid] cada ladrillo sea el producto de los dos de debajo
    [arithmagon] cada cuadro sea el producto de los dos círculos vecinos
    [fields] cada cuadro sea el producto de las dos zonas vecinas
    [bond] las partes, multiplicadas, den el todo de arriba
    [grid] cada fila y cada columna, al multiplicar, dé el número que la sigue
    [table] cada casilla sea el producto de las cabeceras de su fila y de su columna
    [square] cada fila, columna y diagonal, al multiplicar, dé { $sum }
    [semimagic] cada fila y cada columna, al multiplicar, dé { $sum }
    [pandiagonal] cada fila, columna y diagonal, aunque cruce el borde, dé al multiplicar { $sum }
    [cube] cada fila, columna, pilar y diagonal mayor, al multiplicar, dé { $sum }
    [rings] los números de cada aro, multiplicados, den { $sum }
    [venn] los cuatro números de cada círculo, multiplicados, den { $sum }
    [wheel] cada línea recta que pasa por el centro, al multiplicar, dé { $sum }
   *[other] cada línea recta, al multiplicar, dé { $sum }
}
extreme-product = { $rule ->
    [min] , lo menor posible
    [max] , lo mayor posible
   *[any] { "" }
}
extreme-nudge = { $least ->
    [yes] , lo menores posible
   *[no] , lo mayores posible
}
rule-positive = { $rule } Usa números positivos.
product-zero = el 0 no vale donde las líneas multiplican, porque oculta las demás casillas de sus líneas
product-negative = una lista para líneas que multiplican admite números positivos, y no { $number }; con números cualesquiera, un dato puede ser negativo
product-extreme = un producto mínimo o máximo necesita una lista de números
product-mixed = un reto no puede sumar y multiplicar a la vez; escribe todas las líneas con + o todas con ×, o sin signos y con `times = true`
product-cell-and-number = el producto de una línea es un número o una casilla, no ambos; da al número su propia casilla, con un dato
product-question = donde las líneas multiplican, se pregunta por una sola casilla
limit-products = donde las líneas multiplican, el límite es de { $numbers } números en la lista, o de { $cells } casillas con números cualesquiera
limit-factoring = { $number } es demasiado grande para factorizarlo deprisa: el límite es 100 000 000 para lo que queda sin sus primos hasta 10 000
limit-primes = estos números tienen demasiados factores primos distintos, más que el límite para líneas que multiplican; pon menos, como del 1 al 60
plan-products = los retos cuyas líneas multiplican tienen niveles, y no grados; { $flags ->
    [yes] usa --level en vez de --difficulty
   *[no] elige la dificultad por nivel y rango
}
plan-negative-factors = { $figure } se genera con factores positivos; los negativos necesitan una figura cuyas casillas sean productos, como una pirámide
plan-no-zero = el 0 se quitó de los factores, porque oculta las demás casillas de sus líneas
plan-positive = algunos retos tendrían dos soluciones con negativos, porque una raíz tiene dos signos; esos llevan números positivos, y su regla lo dice
product-gap = en { $line }, { $cell } sería { $worked }, que no es uno de los números
product-lone-prime = solo el { $number } tiene el factor { $prime }, así que lo tendrían las líneas que pasan por él y las demás no
product-sizes = al multiplicar unas líneas y dividir por otras quedan dos números distintos que tendrían que ser iguales
product-signs = ninguna elección de signos sirve para todas las líneas, aunque los tamaños sí
product-roots = solo servirían raíces como √2, que no son enteros ni fracciones
product-root = { $power } tendría que ser { $made }, así que { $cell } sería una raíz, y no un entero ni una fracción
product-fault-line = { CAPITAL($line) } da { $worked }, y no { $total }, { $source }.
product-source-line = lo que da { $line }
product-source-given = el producto que se pide
product-full = { CAPITAL($line) } ya no tiene huecos, así que el producto es { $worked }.
product-of = { $cell } es el producto de { $cells }: { $worked }.
product-line-must = { CAPITAL($line) } tiene que dar { $total } al multiplicar.
product-cells-must = { $cells }, multiplicados, tienen que dar el { $total } de { $cell }.
product-factor = El { $value } tiene que ir en algún sitio, y solo aquí sigue siendo un factor: { $lines }.
product-middle = El producto es siempre { $power }. ¿Por qué? Las { $lines } líneas que pasan por { $cell } contienen lo mismo que { $apart } líneas paralelas, y además { $power }.
product-is = Así que el producto es { $worked }.
product-root-is = Como { $worked }, { $cell } es { $value }.
product-built = El { $value } de { $whole } es { $factors }: { $cell } es factor { $often }, una por cada camino hasta { $whole }.
product-ring = Multiplica estos productos: { $worked }. Ahí están { $cells } dos veces. Como { $squared }, su producto es { $root }.
product-ring-rest = { $others } es { $made }, así que { $cell } es { $worked }.
product-either-sign = El otro signo también valdría; elegimos este.
product-this-sign = El otro signo no encaja con las demás líneas.
ask-times-what = ¿{ $factors } por cuánto da { $total }?
ask-factor = ¿Qué factor falta para { $total }?
ask-product = ¿Qué sale al multiplicar los números?
ask-divides = ¿Cuál de ellos divide solo a unos pocos productos?
ask-factors = ¿Qué factores pueden dar los productos de sus líneas?
ask-power = ¿Cómo se forma el producto de una línea solo con esta casilla?
ask-ring = Si multiplicas los productos que los rodean, ¿cuántas veces es factor cada uno?
product-expression = las expresiones y las ecuaciones no valen con líneas que multiplican
product-fault-zero = { CAPITAL($cell) } vale 0, que no se admite en líneas que multiplican.
product-common = { $cell } es divisor de { $one } y de { $other }, así que prueba { $factors }, hasta que las otras dos den { $third }.
product-common-works = { $value } sirve: { $first } y { $second }, y { $worked }.
plan-tables = las tablas de multiplicar necesitan una lista como 2,5,10 y la figura bond:2 o table:RxC, sin datos, números ni `with`
plan-no-facts = la tabla del { $number } no tiene ningún producto en este rango
