<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About chessapp</source>
        <translation>Acerca de chessapp</translation>
    </message>
    <message>
        <source>Chess for two at one computer, against it, or across a home network.</source>
        <translation>Ajedrez para dos en un mismo equipo, contra la máquina o en la red de casa.</translation>
    </message>
    <message>
        <source>Built with Qt and PySide6 (LGPL 3).</source>
        <translation>Hecho con Qt y PySide6 (LGPL 3).</translation>
    </message>
    <message>
        <source>Opening names: the OCN catalogue by Club d&apos;Escacs Figueres (CC BY 4.0).</source>
        <translation>Nombres de aperturas: el catálogo OCN del Club d&apos;Escacs Figueres (CC BY 4.0).</translation>
    </message>
    <message>
        <source>The engine learnt from games of the lichess.org database (CC0).</source>
        <translation>El motor aprendió de partidas de la base de datos de lichess.org (CC0).</translation>
    </message>
    <message>
        <source>The review uses the scale of lichess.org.</source>
        <translation>La revisión usa la escala de lichess.org.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licencias</translation>
    </message>
    <message>
        <source>Third-Party Licences</source>
        <translation>Licencias de terceros</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>AdviceRow</name>
    <message>
        <source>Show Games</source>
        <translation>Ver partidas</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
</context>
<context>
    <name>AnalysisOptions</name>
    <message>
        <source>Engine for analysis and review</source>
        <translation>Motor para análisis y revisión</translation>
    </message>
    <message>
        <source>Number of lines</source>
        <translation>Número de líneas</translation>
    </message>
    <message>
        <source>Depth and speed</source>
        <translation>Profundidad y velocidad</translation>
    </message>
    <message>
        <source>Half-moves looked ahead, and positions a second</source>
        <translation>Medias jugadas calculadas y posiciones por segundo</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>This game has no clock</source>
        <translation>Esta partida no tiene reloj</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up the Library</source>
        <translation>Copia de seguridad de la biblioteca</translation>
    </message>
    <message>
        <source>Restore from Backup</source>
        <translation>Restaurar copia de seguridad</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando la copia de seguridad</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>No se creó ninguna copia de seguridad.</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>No se restauró nada.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>The restore was stopped.</source>
        <translation>Se detuvo la restauración.</translation>
    </message>
</context>
<context>
    <name>BarButton</name>
    <message>
        <source>Show these games</source>
        <translation>Ver estas partidas</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Practicar esto</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Chess board</source>
        <translation>Tablero de ajedrez</translation>
    </message>
    <message>
        <source>Press Enter for a cursor; arrow keys move it, Enter picks and places</source>
        <translation>Pulsa Intro para ver un cursor; las flechas lo mueven, e Intro toma y suelta la pieza</translation>
    </message>
</context>
<context>
    <name>CapturedPieces</name>
    <message>
        <source>Captured pieces</source>
        <translation>Piezas capturadas</translation>
    </message>
</context>
<context>
    <name>ClockChooser</name>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>White has</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black has</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Incremento</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Demora</translation>
    </message>
    <message>
        <source>First period</source>
        <translation>Primer periodo</translation>
    </message>
    <message>
        <source> moves</source>
        <translation> jugadas</translation>
    </message>
    <message>
        <source>Then add</source>
        <translation>Luego añadir</translation>
    </message>
    <message>
        <source>whole game</source>
        <translation>toda la partida</translation>
    </message>
    <message>
        <source>Add the time again after each such period</source>
        <translation>Volver a añadir el tiempo tras cada periodo</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Offer a takeback after a blunder against the computer</source>
        <translation>Ofrecer deshacer un error grave contra la máquina</translation>
    </message>
    <message>
        <source>The coach will speak up if you blunder against the computer</source>
        <translation>El entrenador te avisará si cometes un error grave contra la máquina</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Deshacerla</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>CommentDialog</name>
    <message>
        <source>Comment on the Game</source>
        <translation>Comentar la partida</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>Antes de la jugada</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
</context>
<context>
    <name>ComputerPage</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Opening to practise</source>
        <translation>Apertura para practicar</translation>
    </message>
    <message>
        <source>Any: play from the first move</source>
        <translation>Cualquiera: desde la primera jugada</translation>
    </message>
    <message>
        <source>An opening can be practised only with the standard rules and start</source>
        <translation>Solo se puede practicar una apertura con las reglas y la posición inicial estándar</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Juegas con</translation>
    </message>
    <message>
        <source>Openin&amp;g</source>
        <translation>A&amp;pertura</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Aún sin Elo</translation>
    </message>
    <message>
        <source>A guest has no rating</source>
        <translation>Los invitados no tienen Elo</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerido</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>That is the game that you are hosting</source>
        <translation>Esa es la partida que creaste tú</translation>
    </message>
    <message>
        <source>Network game</source>
        <translation>Partida en red</translation>
    </message>
</context>
<context>
    <name>Continuations</name>
    <message>
        <source>Moves and games from this position</source>
        <translation>Jugadas y partidas desde esta posición</translation>
    </message>
</context>
<context>
    <name>DemonstrationDialog</name>
    <message>
        <source>Demonstration Board</source>
        <translation>Tablero mural</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Position in &amp;View</source>
        <translation>Posición &amp;actual</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>&amp;Starting Position</source>
        <translation>Posición &amp;inicial</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: the arrows move the cursor, Space uses the chosen piece or tool, and Delete removes.</source>
        <translation>Arrastra piezas dentro y fuera del tablero. Con el teclado: las flechas mueven el cursor, Espacio usa la pieza o herramienta elegida y Supr quita.</translation>
    </message>
    <message>
        <source>Point at a piece, or click it, to see where it can go.</source>
        <translation>Señala una pieza, o haz clic en ella, para ver adónde puede ir.</translation>
    </message>
    <message>
        <source>Put any pieces on the board. No kings are needed.</source>
        <translation>Pon las piezas que quieras. No hacen falta reyes.</translation>
    </message>
    <message>
        <source>This piece cannot move.</source>
        <translation>Esta pieza no puede moverse.</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Board to set up</source>
        <translation>Tablero para editar</translation>
    </message>
</context>
<context>
    <name>EncodingButton</name>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
</context>
<context>
    <name>EndCard</name>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuevo match</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Siguiente partida</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>Who offers a draw?</source>
        <translation>¿Quién ofrece tablas?</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>¿Quién abandona?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>¿Abandonar la partida?</translation>
    </message>
    <message>
        <source>Claim &amp;Draw</source>
        <translation>Reclamar &amp;tablas</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>Ofrecer &amp;tablas</translation>
    </message>
    <message>
        <source>Draw offered</source>
        <translation>Oferta de tablas</translation>
    </message>
    <message>
        <source>Takeback requested</source>
        <translation>Petición de deshacer</translation>
    </message>
    <message>
        <source>Rematch offered</source>
        <translation>Oferta de revancha</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
</context>
<context>
    <name>EnginePage</name>
    <message>
        <source>Who is ahead</source>
        <translation>Quién tiene ventaja</translation>
    </message>
    <message>
        <source>The check is the threat</source>
        <translation>La amenaza es el jaque</translation>
    </message>
    <message>
        <source>There is no threat</source>
        <translation>No hay ninguna amenaza</translation>
    </message>
    <message>
        <source>The engine shows who is ahead, and the best moves.</source>
        <translation>El motor muestra quién tiene ventaja y las mejores jugadas.</translation>
    </message>
    <message>
        <source>This diagram lacks a king, so no engine can judge it.</source>
        <translation>En este diagrama falta un rey, así que ningún motor puede evaluarlo.</translation>
    </message>
    <message>
        <source>No engine until your network game ends.</source>
        <translation>No hay motor hasta que termine tu partida en red.</translation>
    </message>
    <message>
        <source>Stop the engine</source>
        <translation>Detener el motor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>There is no evaluation to copy</source>
        <translation>No hay ninguna evaluación que copiar</translation>
    </message>
    <message>
        <source>The evaluation is copied</source>
        <translation>Evaluación copiada</translation>
    </message>
    <message>
        <source>Choose another engine</source>
        <translation>Elegir otro motor</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Any UCI engine can be your opponent or analyse for you.</source>
        <translation>Cualquier motor UCI puede ser tu rival o analizar para ti.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Añadir…</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Opciones…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplicar…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Choose an Engine</source>
        <translation>Elegir un motor</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Engine Options</source>
        <translation>Opciones del motor</translation>
    </message>
    <message>
        <source>Most engines need none</source>
        <translation>La mayoría no los necesita</translation>
    </message>
    <message>
        <source>Put double quotes round an argument that has a space</source>
        <translation>Pon entre comillas dobles los argumentos que tengan espacios</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumentos</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Some engines take minutes. Others answer only if given an argument, such as --uci.</source>
        <translation>Algunos motores tardan minutos. Otros solo responden con un argumento, como --uci.</translation>
    </message>
    <message>
        <source>Press Start Again to try these arguments.</source>
        <translation>Pulsa Reiniciar para probar estos argumentos.</translation>
    </message>
</context>
<context>
    <name>FailureNotice</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>What the engine printed</source>
        <translation>Salida del motor</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>It is still uncertain</source>
        <translation>Aún es provisional</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Buscar en:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo:</translation>
    </message>
</context>
<context>
    <name>FileGamesDialog</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by player, event, date or result</source>
        <translation>Buscar por jugador, evento, fecha o resultado</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>Open Games</source>
        <translation>Abrir partidas</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Ambos colores</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Con negras</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Más filtros</translation>
    </message>
    <message>
        <source>Opening or ECO code</source>
        <translation>Apertura o código ECO</translation>
    </message>
    <message>
        <source>From year or date</source>
        <translation>Desde (año o fecha)</translation>
    </message>
    <message>
        <source>Both rated at least</source>
        <translation>Elo mínimo de ambos</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>To year or date</source>
        <translation>Hasta (año o fecha)</translation>
    </message>
    <message>
        <source>Both rated at most</source>
        <translation>Elo máximo de ambos</translation>
    </message>
    <message>
        <source>Write a date as 2024, 2024-05 or 2024-05-31</source>
        <translation>Escribe la fecha como 2024, 2024-05 o 2024-05-31</translation>
    </message>
    <message>
        <source>Write a rating as a number, such as 1800</source>
        <translation>Escribe el Elo como un número, por ejemplo 1800</translation>
    </message>
    <message>
        <source>That of the player named, or else your own</source>
        <translation>El del jugador indicado o, si no, el tuyo</translation>
    </message>
</context>
<context>
    <name>FirstStepsDialog</name>
    <message>
        <source>The Rules in Short</source>
        <translation>Las reglas en breve</translation>
    </message>
    <message>
        <source>Play a Gentle Game</source>
        <translation>Jugar una partida fácil</translation>
    </message>
    <message>
        <source>Trap the other king, and you win</source>
        <translation>Atrapa al rey rival y ganarás</translation>
    </message>
    <message>
        <source>White begins, and then you take turns. Land on an enemy piece to take it. A king that is attacked is in check, and must be saved at once. If it cannot be, that is checkmate.</source>
        <translation>Empiezan las blancas, y luego se juega por turnos. Para capturar una pieza rival, ocupa su casilla. Un rey atacado está en jaque y hay que salvarlo enseguida. Si no se puede, es jaque mate.</translation>
    </message>
    <message>
        <source>You need not remember it all. Click a piece to see where it can go. Your pieces that can be taken are marked, and Undo takes a move back.</source>
        <translation>No hace falta recordarlo todo. Haz clic en una pieza para ver adónde puede ir. Se marcan las piezas que te pueden capturar, y con Deshacer retiras una jugada.</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two from its start, and takes diagonally. At the far side it becomes a queen, or another piece.</source>
        <translation>El peón avanza una casilla, o dos al salir, y captura en diagonal. Al llegar al otro lado se convierte en dama o en otra pieza.</translation>
    </message>
</context>
<context>
    <name>FriendPage</name>
    <message>
        <source>&amp;Swap Colours</source>
        <translation>&amp;Cambiar colores</translation>
    </message>
    <message>
        <source>&amp;Random colours</source>
        <translation>Colores al a&amp;zar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>As many as you like, with a running score</source>
        <translation>Las que quieras, con marcador</translation>
    </message>
    <message>
        <source>The two players need different names</source>
        <translation>Los dos jugadores necesitan nombres distintos</translation>
    </message>
    <message>
        <source>A piece can be given only from the usual start. Clear the position</source>
        <translation>Solo se puede dar una pieza desde la posición inicial habitual. Borra la posición</translation>
    </message>
    <message>
        <source>Time odds need a clock</source>
        <translation>Para dar ventaja de tiempo hace falta reloj</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>Par&amp;tidas</translation>
    </message>
    <message>
        <source>Names are remembered, and so is the score between you</source>
        <translation>Se recuerdan los nombres y el marcador entre ambos</translation>
    </message>
    <message>
        <source>This will be their first game</source>
        <translation>Esta será su primera partida</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Enter opens a game; Space sorts by the current column</source>
        <translation>Intro abre una partida; Espacio ordena por la columna actual</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Where a game&apos;s letters change, your unsaved changes to it stay only in My Games.</source>
        <translation>Si cambian las letras de una partida, tus cambios sin guardar quedarán solo en Mis partidas.</translation>
    </message>
    <message>
        <source>Reopen the file?</source>
        <translation>¿Reabrir el archivo?</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Descargar mis partidas en línea…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Quitar filtros</translation>
    </message>
    <message>
        <source>Online Games…</source>
        <translation>Partidas en línea…</translation>
    </message>
    <message>
        <source>Import File…</source>
        <translation>Importar archivo…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Recently Deleted</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>None of your own games matches. For somebody else&apos;s, type their name as Player.</source>
        <translation>Ninguna partida tuya coincide. Para ver las de otra persona, escribe su nombre en Jugador.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Ninguna partida coincide.</translation>
    </message>
    <message>
        <source>Deleted games, and games as they were before they lost moves, stay here for 30 days.</source>
        <translation>Aquí se guardan 30 días las partidas eliminadas y las versiones anteriores de las que perdieron jugadas.</translation>
    </message>
    <message>
        <source>Games appear here as you play. You can also bring in those that you played elsewhere.</source>
        <translation>Tus partidas aparecerán aquí a medida que juegues. También puedes traer las que jugaste en otros sitios.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Evaluation bar</source>
        <translation>Barra de evaluación</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Who was ahead at each move</source>
        <translation>Quién tenía ventaja en cada jugada</translation>
    </message>
    <message>
        <source>White is ahead</source>
        <translation>Ventaja blanca</translation>
    </message>
    <message>
        <source>Black is ahead</source>
        <translation>Ventaja negra</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>GuestLink</name>
    <message>
        <source>No game is hosted there</source>
        <translation>Allí no hay ninguna partida creada</translation>
    </message>
    <message>
        <source>There was no answer. Check the address, and the host&apos;s firewall</source>
        <translation>No hubo respuesta. Comprueba la dirección y el cortafuegos del anfitrión</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Looking for a good move…</source>
        <translation>Buscando una buena jugada…</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>The moves will appear here</source>
        <translation>Aquí aparecerán las jugadas</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host Network Game</source>
        <translation>Crear partida en red</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Tu color</translation>
    </message>
    <message>
        <source>A random colour</source>
        <translation>Color al azar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Modalidad</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>&amp;Juegas con</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Reloj</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Modalidad</translation>
    </message>
    <message>
        <source>For a network that you trust, such as at home: the game is not encrypted.</source>
        <translation>Para una red de confianza, como la de casa: la partida no va cifrada.</translation>
    </message>
</context>
<context>
    <name>HostLink</name>
    <message>
        <source>Give one of this computer&apos;s addresses in numbers</source>
        <translation>Indica, en números, una de las direcciones de este equipo</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Importing the pasted games</source>
        <translation>Importando las partidas pegadas</translation>
    </message>
    <message>
        <source>Cancelled; doing it again adds the rest.</source>
        <translation>Se canceló; si lo repites, se añade el resto.</translation>
    </message>
</context>
<context>
    <name>InsightsTab</name>
    <message>
        <source>Review My Latest Games</source>
        <translation>Revisar mis últimas partidas</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Descargar mis partidas en línea…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolución del Elo</translation>
    </message>
    <message>
        <source>Rated games will draw a line here.</source>
        <translation>Las partidas puntuables trazarán aquí una línea.</translation>
    </message>
    <message>
        <source>Finished games with this colour will show here.</source>
        <translation>Aquí aparecerán las partidas terminadas con este color.</translation>
    </message>
    <message>
        <source>Score as White</source>
        <translation>Resultados con blancas</translation>
    </message>
    <message>
        <source>Score as Black</source>
        <translation>Resultados con negras</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>You missed it</source>
        <translation>No lo viste</translation>
    </message>
    <message>
        <source>You allowed it</source>
        <translation>Lo permitiste</translation>
    </message>
    <message>
        <source>The forks, pins and mates that reviews find in your mistakes will show here.</source>
        <translation>Aquí aparecerán los ataques dobles, clavadas y mates que las revisiones hallen en tus errores.</translation>
    </message>
    <message>
        <source>Blunders by time left</source>
        <translation>Errores graves por tiempo restante</translation>
    </message>
    <message>
        <source>Share of your moves</source>
        <translation>Porcentaje de tus jugadas</translation>
    </message>
    <message>
        <source>Reviewed games that were played with a clock will show here.</source>
        <translation>Aquí aparecerán las partidas revisadas que se jugaron con reloj.</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>Precisión por fase</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Reviewed games will show here.</source>
        <translation>Aquí aparecerán las partidas revisadas.</translation>
    </message>
    <message>
        <source>Where games leave your repertoire</source>
        <translation>Desvíos de tu repertorio</translation>
    </message>
    <message>
        <source>You left it</source>
        <translation>Te desviaste tú</translation>
    </message>
    <message>
        <source>Your opponent did</source>
        <translation>Se desvió tu rival</translation>
    </message>
    <message>
        <source>With a repertoire in Puzzles, the moves that left it will show here.</source>
        <translation>Con un repertorio en Problemas, aquí aparecerán las jugadas que se salieron de él.</translation>
    </message>
    <message>
        <source>Add Repertoire…</source>
        <translation>Añadir repertorio…</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Leyendo tus partidas…</translation>
    </message>
    <message>
        <source>Your rating, your openings and your usual mistakes will show here.
Finish a game, or bring some in. Above the games of a file, choose which player you are.</source>
        <translation>Aquí aparecerán tu Elo, tus aperturas y tus errores habituales.
Termina una partida o importa algunas. Encima de las partidas de un archivo, elige qué jugador eres.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Waiting for a player</source>
        <translation>Esperando a un jugador</translation>
    </message>
    <message>
        <source>They choose Game ▸ Join Network Game and enter this code</source>
        <translation>Tu rival debe elegir Partida ▸ Unirse a partida en red y escribir este código</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Código de acceso</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Dejar de esperar</translation>
    </message>
    <message>
        <source>
or </source>
        <translation>
o </translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join Network Game</source>
        <translation>Unirse a partida en red</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Pick a game above, or type its address</source>
        <translation>Elige una partida arriba o escribe su dirección</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Código de acceso</translation>
    </message>
    <message>
        <source>Shown on the host&apos;s screen</source>
        <translation>Lo ve el anfitrión en su pantalla</translation>
    </message>
    <message>
        <source>Pick a game, or type its address</source>
        <translation>Elige una partida o escribe su dirección</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>Join &amp;code</source>
        <translation>&amp;Código de acceso</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
</context>
<context>
    <name>LearnPlace</name>
    <message>
        <source>Finish the Stage</source>
        <translation>Terminar la etapa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>For all three stars, do it with no hint and no slip.</source>
        <translation>Para ganar las tres estrellas, hazlo sin pistas ni errores.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>All Stages</source>
        <translation>Todas las etapas</translation>
    </message>
</context>
<context>
    <name>LibraryPlace</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Adding games to review</source>
        <translation>Añadiendo partidas para revisar</translation>
    </message>
    <message>
        <source>There is nothing new to review in those games</source>
        <translation>No hay nada nuevo que revisar en esas partidas</translation>
    </message>
    <message>
        <source>First choose an imported file or an online account at the left</source>
        <translation>Elige primero, a la izquierda, un archivo importado o una cuenta en línea</translation>
    </message>
    <message>
        <source>Remove Collection</source>
        <translation>Quitar colección</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Only a part was removed.</source>
        <translation>Solo se quitó una parte.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Engine line</source>
        <translation>Línea del motor</translation>
    </message>
    <message>
        <source>Add this line as a variation</source>
        <translation>Añadir esta línea como variante</translation>
    </message>
</context>
<context>
    <name>LinkNotices</name>
    <message>
        <source>Hosting is held up</source>
        <translation>No se puede abrir la partida a la red</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>You can go on waiting, or claim the win</source>
        <translation>Puedes seguir esperando o reclamar la victoria</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>Reclamar la victoria</translation>
    </message>
    <message>
        <source>Another game is hosted at that address now</source>
        <translation>Ahora hay otra partida en esa dirección</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Joining a game</source>
        <translation>Entrando en una partida</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Learn chess</source>
        <translation>Aprende ajedrez</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Más lecciones</translation>
    </message>
    <message>
        <source>Play a whole game</source>
        <translation>Partida completa</translation>
    </message>
    <message>
        <source>A gentle opponent</source>
        <translation>Un rival fácil</translation>
    </message>
    <message>
        <source>Play a Whole Game</source>
        <translation>Jugar una partida entera</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>P&amp;ráctica</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Reopen wi&amp;th Encoding</source>
        <translation>Reabrir con codi&amp;ficación</translation>
    </message>
    <message>
        <source>&amp;Games in File…</source>
        <translation>Partidas del arc&amp;hivo…</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>Partida an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>Partida sig&amp;uiente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export Board as Picture…</source>
        <translation>&amp;Exportar tablero como imagen…</translation>
    </message>
    <message>
        <source>Pr&amp;int Game…</source>
        <translation>&amp;Imprimir partida…</translation>
    </message>
    <message>
        <source>Save Game as P&amp;DF…</source>
        <translation>Guardar partida como P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>Ho&amp;ja de ejercicios…</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>&amp;Perfil</translation>
    </message>
    <message>
        <source>&amp;New Profile…</source>
        <translation>&amp;Nuevo perfil…</translation>
    </message>
    <message>
        <source>&amp;Change or Remove Profile…</source>
        <translation>&amp;Cambiar o eliminar perfil…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Copy E&amp;valuation</source>
        <translation>Copiar e&amp;valuación</translation>
    </message>
    <message>
        <source>Game &amp;Details…</source>
        <translation>Da&amp;tos de la partida…</translation>
    </message>
    <message>
        <source>&amp;Set Up Position…</source>
        <translation>&amp;Editar posición…</translation>
    </message>
    <message>
        <source>Co&amp;mment…</source>
        <translation>Co&amp;mentar…</translation>
    </message>
    <message>
        <source>&amp;Glyph</source>
        <translation>&amp;Símbolo</translation>
    </message>
    <message>
        <source>Promote Var&amp;iation</source>
        <translation>Promover v&amp;ariante</translation>
    </message>
    <message>
        <source>R&amp;eplace Move</source>
        <translation>Reemplazar &amp;jugada</translation>
    </message>
    <message>
        <source>Delete from &amp;Here</source>
        <translation>&amp;Borrar desde aquí</translation>
    </message>
    <message>
        <source>Restore De&amp;leted Moves</source>
        <translation>Rec&amp;uperar jugadas borradas</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>Copy P&amp;osition (FEN)</source>
        <translation>Copiar p&amp;osición (FEN)</translation>
    </message>
    <message>
        <source>&amp;Copy Game (PGN)</source>
        <translation>&amp;Copiar partida (PGN)</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Position</source>
        <translation>&amp;Pegar partida o posición</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>H&amp;ost Network Game…</source>
        <translation>&amp;Crear partida en red…</translation>
    </message>
    <message>
        <source>&amp;Join Network Game…</source>
        <translation>&amp;Unirse a partida en red…</translation>
    </message>
    <message>
        <source>Cont&amp;inue in Play</source>
        <translation>Continuar en &amp;Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play &amp;from Here…</source>
        <translation>Jugar desde a&amp;quí…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>&amp;Type a Move</source>
        <translation>&amp;Escribir una jugada</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Entrena&amp;dor</translation>
    </message>
    <message>
        <source>Mar&amp;k Pieces in Danger</source>
        <translation>Marcar piezas en peli&amp;gro</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Peligros</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>Ofrecer &amp;tablas</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>A&amp;bandonar</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Revanc&amp;ha</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>E&amp;xplore Openings</source>
        <translation>E&amp;xplorar aperturas</translation>
    </message>
    <message>
        <source>Sho&amp;w Threat</source>
        <translation>Ver amena&amp;za</translation>
    </message>
    <message>
        <source>Re&amp;view Game</source>
        <translation>&amp;Revisar partida</translation>
    </message>
    <message>
        <source>Review A&amp;gain</source>
        <translation>Revisar &amp;otra vez</translation>
    </message>
    <message>
        <source>Show Wh&amp;y</source>
        <translation>&amp;Ver por qué</translation>
    </message>
    <message>
        <source>&amp;Retry My Mistakes</source>
        <translation>Corregir &amp;mis errores</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>Motore&amp;s…</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>&amp;Hoy</translation>
    </message>
    <message>
        <source>&amp;All Practice</source>
        <translation>&amp;Toda la práctica</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>Ver &amp;solución</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Next Exercise</source>
        <translation>Siguiente &amp;ejercicio</translation>
    </message>
    <message>
        <source>Open in St&amp;udy</source>
        <translation>Abrir en Est&amp;udio</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>&amp;Open PGN as Puzzles…</source>
        <translation>&amp;Abrir PGN como problemas…</translation>
    </message>
    <message>
        <source>Add &amp;Repertoire…</source>
        <translation>Añadir re&amp;pertorio…</translation>
    </message>
    <message>
        <source>&amp;Import Puzzle Database…</source>
        <translation>&amp;Importar base de problemas…</translation>
    </message>
    <message>
        <source>&amp;My Games</source>
        <translation>&amp;Mis partidas</translation>
    </message>
    <message>
        <source>I&amp;nsights</source>
        <translation>E&amp;stadísticas</translation>
    </message>
    <message>
        <source>Recently &amp;Deleted</source>
        <translation>&amp;Papelera</translation>
    </message>
    <message>
        <source>&amp;Find This Position</source>
        <translation>&amp;Buscar esta posición</translation>
    </message>
    <message>
        <source>&amp;Import File…</source>
        <translation>&amp;Importar archivo…</translation>
    </message>
    <message>
        <source>&amp;Online Games…</source>
        <translation>Partidas en &amp;línea…</translation>
    </message>
    <message>
        <source>Remove &amp;Collection…</source>
        <translation>&amp;Quitar colección…</translation>
    </message>
    <message>
        <source>Re&amp;view Selected Games</source>
        <translation>Re&amp;visar partidas seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Export Selected Games…</source>
        <translation>&amp;Exportar partidas seleccionadas…</translation>
    </message>
    <message>
        <source>De&amp;lete Selected Games</source>
        <translation>Elimi&amp;nar partidas seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Crear copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore from Backup…</source>
        <translation>&amp;Restaurar copia de seguridad…</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Estudio</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Problemas</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>Li&amp;brary</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>&amp;Start of Game</source>
        <translation>&amp;Inicio de la partida</translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation>Jugada a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Ú&amp;ltima jugada</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>Siguiente &amp;variante</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;Flip Board</source>
        <translation>&amp;Girar tablero</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Presentat&amp;ion</source>
        <translation>Presen&amp;tación</translation>
    </message>
    <message>
        <source>&amp;Demonstration Board…</source>
        <translation>Tablero &amp;mural…</translation>
    </message>
    <message>
        <source>Read &amp;Out Position</source>
        <translation>Leer p&amp;osición en voz alta</translation>
    </message>
    <message>
        <source>Read Out &amp;Clocks</source>
        <translation>Leer relojes en vo&amp;z alta</translation>
    </message>
    <message>
        <source>The &amp;Rules in Short</source>
        <translation>Las &amp;reglas en breve</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About chessapp</source>
        <translation>&amp;Acerca de chessapp</translation>
    </message>
</context>
<context>
    <name>MorePuzzles</name>
    <message>
        <source>Import Puzzle Database</source>
        <translation>Importar base de problemas</translation>
    </message>
    <message>
        <source>Puzzle databases (*.csv *.zst *.bz2 *.xz *.gz *.zip)</source>
        <translation>Bases de problemas (*.csv *.zst *.bz2 *.xz *.gz *.zip)</translation>
    </message>
    <message>
        <source>Downloading the lichess puzzles</source>
        <translation>Descargando los problemas de lichess</translation>
    </message>
    <message>
        <source>The download failed.</source>
        <translation>La descarga falló.</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
</context>
<context>
    <name>NearbyGames</name>
    <message>
        <source>Games on this network</source>
        <translation>Partidas en esta red</translation>
    </message>
    <message>
        <source>Looking for games on this network…</source>
        <translation>Buscando partidas en esta red…</translation>
    </message>
    <message>
        <source>This network cannot be searched.</source>
        <translation>No se puede buscar en esta red.</translation>
    </message>
    <message>
        <source>You can also type the address that the host is shown.</source>
        <translation>También puedes escribir la dirección que ve el anfitrión.</translation>
    </message>
    <message>
        <source>With a clock</source>
        <translation>Con reloj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>A game of chess</source>
        <translation>Una partida de ajedrez</translation>
    </message>
</context>
<context>
    <name>NetworkPage</name>
    <message>
        <source>Host a game</source>
        <translation>Crear una partida</translation>
    </message>
    <message>
        <source>You choose the clock and colours, and get a code to tell the other player</source>
        <translation>Eliges el reloj y los colores, y recibes un código para dárselo a tu rival</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>The other player is hosting, and has told you the code</source>
        <translation>Tu rival creó la partida y te dio el código</translation>
    </message>
    <message>
        <source>Both computers need chessapp, and must be on the same network.</source>
        <translation>Los dos equipos necesitan chessapp y deben estar en la misma red.</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;Computer</source>
        <translation>&amp;Máquina</translation>
    </message>
    <message>
        <source>&amp;Friend</source>
        <translation>&amp;Amigo</translation>
    </message>
    <message>
        <source>Netw&amp;ork</source>
        <translation>&amp;Red</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ver</translation>
    </message>
</context>
<context>
    <name>NewGames</name>
    <message>
        <source>The game is over here. Go back to an earlier move</source>
        <translation>Aquí la partida ya terminó. Vuelve a una jugada anterior</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave the network game?</source>
        <translation>¿Salir de la partida en red?</translation>
    </message>
    <message>
        <source>The unfinished game is kept in the Library</source>
        <translation>La partida sin terminar queda en la Biblioteca</translation>
    </message>
</context>
<context>
    <name>NoteEditing</name>
    <message>
        <source>The result went with the moves.</source>
        <translation>El resultado se borró con las jugadas.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Online Games</source>
        <translation>Partidas en línea</translation>
    </message>
    <message>
        <source>Name on that site</source>
        <translation>Nombre en ese sitio</translation>
    </message>
    <message>
        <source>These are &amp;my games</source>
        <translation>Son &amp;mis partidas</translation>
    </message>
    <message>
        <source>No password is needed. Only the name is sent, and only when you ask for games.</source>
        <translation>No hace falta contraseña. Solo se envía el nombre, y solo cuando pides partidas.</translation>
    </message>
    <message>
        <source>&amp;Fetch Games</source>
        <translation>&amp;Descargar partidas</translation>
    </message>
    <message>
        <source>A name there has two or more letters, digits, _ or -, and no spaces.</source>
        <translation>Allí un nombre tiene dos o más letras, cifras, _ o -, y ningún espacio.</translation>
    </message>
</context>
<context>
    <name>OnwardButton</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>Stopped: the rest of the file is not listed</source>
        <translation>Se detuvo: el resto del archivo no aparece en la lista</translation>
    </message>
    <message>
        <source>The file has changed on disk, so it is listed anew</source>
        <translation>El archivo cambió en el disco, así que se vuelve a leer</translation>
    </message>
</context>
<context>
    <name>OpeningsPage</name>
    <message>
        <source>Games to explore</source>
        <translation>Partidas para explorar</translation>
    </message>
    <message>
        <source>List them in the Library</source>
        <translation>Verlas en la Biblioteca</translation>
    </message>
    <message>
        <source>Built-in book</source>
        <translation>Libro integrado</translation>
    </message>
    <message>
        <source>My games as White</source>
        <translation>Mis partidas con blancas</translation>
    </message>
    <message>
        <source>My games as Black</source>
        <translation>Mis partidas con negras</translation>
    </message>
    <message>
        <source>All played here</source>
        <translation>Todas las disputadas aquí</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Not while a network game is going on.</source>
        <translation>No disponible durante una partida en red.</translation>
    </message>
    <message>
        <source>This diagram lacks a king.</source>
        <translation>En este diagrama falta un rey.</translation>
    </message>
    <message>
        <source>The book has nothing on this position.</source>
        <translation>El libro no tiene nada sobre esta posición.</translation>
    </message>
    <message>
        <source>None of these games reached this position.</source>
        <translation>Ninguna de estas partidas llegó a esta posición.</translation>
    </message>
    <message>
        <source>With this position</source>
        <translation>Con esta posición</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>This engine has no options.</source>
        <translation>Este motor no tiene opciones.</translation>
    </message>
</context>
<context>
    <name>OwnFiles</name>
    <message>
        <source>Open PGN as Puzzles</source>
        <translation>Abrir PGN como problemas</translation>
    </message>
    <message>
        <source>Add Repertoire</source>
        <translation>Añadir repertorio</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Con negras</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Which side do you play?</source>
        <translation>¿Con qué color juegas?</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Solo se entendió en parte</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>The clipboard holds no game and no position</source>
        <translation>El portapapeles no contiene ninguna partida ni posición</translation>
    </message>
    <message>
        <source>There is no game in it</source>
        <translation>No contiene ninguna partida</translation>
    </message>
    <message>
        <source>Add All to My Games</source>
        <translation>Añadir todas a Mis partidas</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>More games were pasted</source>
        <translation>Se pegaron más partidas</translation>
    </message>
</context>
<context>
    <name>PersonBox</name>
    <message>
        <source>Type a name, or play as a guest</source>
        <translation>Escribe un nombre o juega como invitado</translation>
    </message>
</context>
<context>
    <name>PlayPlace</name>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>The game is open again. No move was taken back. Redo returns the result</source>
        <translation>La partida vuelve a estar abierta. No se deshizo ninguna jugada. Rehacer recupera el resultado</translation>
    </message>
    <message>
        <source>The last move was taken back, with its notes and the result. Redo returns them</source>
        <translation>Se deshizo la última jugada, con sus notas y el resultado. Rehacer los recupera</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to play on</source>
        <translation>Esta es una posición anterior. Ve a la última jugada para seguir</translation>
    </message>
    <message>
        <source>This move is not part of the game. Press End to play on</source>
        <translation>Esta jugada no forma parte de la partida. Pulsa Fin para seguir</translation>
    </message>
    <message>
        <source>That side is not yours to move</source>
        <translation>Ese bando no lo mueves tú</translation>
    </message>
    <message>
        <source>The last game was changed in Study, and is open there</source>
        <translation>La última partida se modificó en Estudio y está abierta allí</translation>
    </message>
</context>
<context>
    <name>PositionDialog</name>
    <message>
        <source>Set Up Position</source>
        <translation>Editar posición</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Use Position</source>
        <translation>Usar posición</translation>
    </message>
    <message>
        <source>Choose &amp;Players…</source>
        <translation>Elegir &amp;jugadores…</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>&amp;Turno</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Enroque blanco</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Enroque negro</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>Al &amp;paso</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Modalidad</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inicial</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: arrows, then K for a white king, k for a black one, and so on; Delete removes.</source>
        <translation>Arrastra piezas dentro y fuera del tablero. Con el teclado: flechas y la letra inglesa de la pieza (K, Q, R, B, N, P), mayúscula si es blanca y minúscula si es negra; Supr quita.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Problemas variados</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Add a repertoire…</source>
        <translation>Añadir un repertorio…</translation>
    </message>
    <message>
        <source>Any PGN file with variations</source>
        <translation>Cualquier archivo PGN con variantes</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s file…</source>
        <translation>Abrir un archivo de clase…</translation>
    </message>
    <message>
        <source>A PGN of exercises, with the solutions hidden</source>
        <translation>Un PGN de ejercicios, con las soluciones ocultas</translation>
    </message>
    <message>
        <source>Download the lichess puzzles</source>
        <translation>Descargar problemas de lichess</translation>
    </message>
    <message>
        <source>Millions more. Needs about 1 GB of disk</source>
        <translation>Millones más. Ocupan cerca de 1 GB</translation>
    </message>
    <message>
        <source>Import a puzzle database…</source>
        <translation>Importar base de problemas…</translation>
    </message>
    <message>
        <source>By theme</source>
        <translation>Por tema</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>Repertorios</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Más problemas</translation>
    </message>
    <message>
        <source>It replaces the one that was imported before</source>
        <translation>Reemplaza a la que se importó antes</translation>
    </message>
    <message>
        <source>lichess_db_puzzle.csv.zst</source>
        <translation>lichess_db_puzzle.csv.zst</translation>
    </message>
    <message>
        <source>Remove this repertoire. Its file and your progress stay</source>
        <translation>Quitar este repertorio. Su archivo y tu progreso se conservan</translation>
    </message>
</context>
<context>
    <name>Practising</name>
    <message>
        <source>All Practice</source>
        <translation>Toda la práctica</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Todo hecho</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Restart &amp;Now</source>
        <translation>Reiniciar &amp;ahora</translation>
    </message>
    <message>
        <source>This applies from the next start.</source>
        <translation>Se aplicará en el próximo inicio.</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Reproducir &amp;sonidos</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Reducir animaciones</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Coronar siempre &amp;dama</translation>
    </message>
    <message>
        <source>&amp;Turn the board after each move when two people play</source>
        <translation>&amp;Girar el tablero tras cada jugada cuando juegan dos personas</translation>
    </message>
    <message>
        <source>&amp;Mark my pieces that can be taken for nothing, or too cheaply</source>
        <translation>&amp;Marcar las piezas que me pueden capturar gratis o por muy poco</translation>
    </message>
    <message>
        <source>The computer replies at &amp;once</source>
        <translation>La máquina responde al i&amp;nstante</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Mo&amp;ves</source>
        <translation>&amp;Jugadas</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Ventana</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Piezas</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>From a folder of wK.svg … bP.svg</source>
        <translation>De una carpeta con wK.svg … bP.svg</translation>
    </message>
    <message>
        <source>Choose a Piece Set</source>
        <translation>Elegir un juego de piezas</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. Esc leaves.</source>
        <translation>Las flechas recorren la partida. Esc para salir.</translation>
    </message>
    <message>
        <source>Chess board</source>
        <translation>Tablero de ajedrez</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move in the preview</source>
        <translation>Jugada de la vista previa</translation>
    </message>
</context>
<context>
    <name>PrintRunner</name>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Enviado a la impresora</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>What the engine printed</source>
        <translation>Salida del motor</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>No ha escrito nada.</translation>
    </message>
</context>
<context>
    <name>PrintoutDialog</name>
    <message>
        <source>What the Engine Printed</source>
        <translation>Salida del motor</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>What Was Not Understood</source>
        <translation>Lo que no se entendió</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Incidencias</translation>
    </message>
    <message>
        <source>Where a move cannot be read, its line ends. All else was read as written.</source>
        <translation>Donde no se puede leer una jugada, termina su línea. Todo lo demás se leyó tal como está.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>New Profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>Cambiar perfil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>A profile keeps your games and scores apart from those of others at this computer.</source>
        <translation>Un perfil separa tus partidas y resultados de los de otras personas que usan este equipo.</translation>
    </message>
    <message>
        <source>Your games and scores stay yours under a new name.</source>
        <translation>Tus partidas y resultados seguirán siendo tuyos con otro nombre.</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Remove Profile</source>
        <translation>Eliminar perfil</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>ProfileMenu</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Places</source>
        <translation>Secciones</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Show these games</source>
        <translation>Ver estas partidas</translation>
    </message>
</context>
<context>
    <name>ReachBoard</name>
    <message>
        <source>Demonstration board</source>
        <translation>Tablero mural</translation>
    </message>
</context>
<context>
    <name>ReplaceNotices</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make the right move on the board.</source>
        <translation>Haz la jugada correcta en el tablero.</translation>
    </message>
    <message>
        <source>A variation no longer fits.</source>
        <translation>Una variante ya no encaja.</translation>
    </message>
    <message>
        <source>The result was removed.</source>
        <translation>Se quitó el resultado.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Pause &amp;Replay</source>
        <translation>Pausar &amp;reproducción</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Reproducir</translation>
    </message>
</context>
<context>
    <name>Retrying</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Reviews</source>
        <translation>Revisiones</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>Progreso de la revisión</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>Corregir mis errores</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Ver por qué</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>The review has not finished yet</source>
        <translation>La revisión aún no ha terminado</translation>
    </message>
    <message>
        <source>There are no mistakes to retry</source>
        <translation>No hay errores que corregir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Whose mistakes?</source>
        <translation>¿Los errores de quién?</translation>
    </message>
    <message>
        <source>Choose the side that you played.</source>
        <translation>Elige el bando con el que jugaste.</translation>
    </message>
    <message>
        <source>The review stopped, because its moves are no longer on the board</source>
        <translation>La revisión se detuvo porque sus jugadas ya no están en el tablero</translation>
    </message>
    <message>
        <source>Press W on a mistake to see why. Puzzles will drill you on it</source>
        <translation>Pulsa W en un error para ver por qué lo es. Lo practicarás en Problemas</translation>
    </message>
    <message>
        <source>Click a moment, then press W to see it played out</source>
        <translation>Haz clic en un momento y pulsa W para verlo en el tablero</translation>
    </message>
    <message>
        <source>The review found no mistakes</source>
        <translation>La revisión no encontró errores</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save Game As</source>
        <translation>Guardar partida como</translation>
    </message>
    <message>
        <source>The window will close when the file is saved</source>
        <translation>La ventana se cerrará cuando se guarde el archivo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Ese archivo ya existe</translation>
    </message>
    <message>
        <source>The last save is still being written</source>
        <translation>Aún se están guardando los cambios anteriores</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>SeatButtons</name>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Claim Draw</source>
        <translation>Reclamar tablas</translation>
    </message>
    <message>
        <source>Offer Draw</source>
        <translation>Ofrecer tablas</translation>
    </message>
</context>
<context>
    <name>SelectedGames</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play on, with its opponent and clocks</source>
        <translation>Seguir jugando, con el mismo rival y los mismos relojes</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Open in Study</source>
        <translation>Abrir en Estudio</translation>
    </message>
    <message>
        <source>First select some games of a collection</source>
        <translation>Selecciona primero algunas partidas de una colección</translation>
    </message>
    <message>
        <source>A network game cannot be deleted while it is being played</source>
        <translation>No se puede eliminar una partida en red mientras se juega</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Eliminando</translation>
    </message>
    <message>
        <source>Bringing games back</source>
        <translation>Recuperando partidas</translation>
    </message>
    <message>
        <source>It was stopped part of the way.</source>
        <translation>Se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Exportar partidas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pulsa</translation>
    </message>
    <message>
        <source>Show the square cursor</source>
        <translation>Mostrar el cursor de casillas</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Pick up or put down a piece</source>
        <translation>Tomar o soltar una pieza</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Choose a promotion</source>
        <translation>Elegir pieza al coronar</translation>
    </message>
    <message>
        <source>The piece&apos;s letter</source>
        <translation>La letra de la pieza</translation>
    </message>
    <message>
        <source>Cancel, or hide the cursor</source>
        <translation>Cancelar u ocultar el cursor</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Draw an arrow or a circle</source>
        <translation>Dibujar una flecha o un círculo</translation>
    </message>
    <message>
        <source>Right mouse button, with Shift or Alt</source>
        <translation>Botón derecho, con Mayús o Alt</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Right, Space, Page Down or a click</source>
        <translation>Derecha, Espacio, Av Pág o un clic</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Left or Page Up</source>
        <translation>Izquierda o Re Pág</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Salir de la presentación</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
</context>
<context>
    <name>ShowWhy</name>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>SideSummary</name>
    <message>
        <source>Accuracy: 100% would be the engine&apos;s own choice at every move</source>
        <translation>Precisión: el 100% sería elegir siempre la misma jugada que el motor</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>There is a better move.</source>
        <translation>Hay una jugada mejor.</translation>
    </message>
    <message>
        <source>Let&apos;s see why…</source>
        <translation>Veamos por qué…</translation>
    </message>
    <message>
        <source>To try another move, take this one back with Undo</source>
        <translation>Para probar otra jugada, retira esta con Deshacer</translation>
    </message>
    <message>
        <source>There is no move left to find here</source>
        <translation>Aquí no queda ninguna jugada por encontrar</translation>
    </message>
    <message>
        <source>Wait for the other side&apos;s move</source>
        <translation>Espera la jugada del rival</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to try one</source>
        <translation>Esta es una posición anterior. Ve a la última jugada para probar una</translation>
    </message>
</context>
<context>
    <name>SourceHeader</name>
    <message>
        <source>Whose games these are</source>
        <translation>De quién son estas partidas</translation>
    </message>
    <message>
        <source>Your own games count in Insights, and Puzzles drills their mistakes.</source>
        <translation>Tus propias partidas cuentan en Estadísticas, y sus errores se practican en Problemas.</translation>
    </message>
    <message>
        <source>If your name is not here, type it as Player.</source>
        <translation>Si tu nombre no está aquí, escríbelo en Jugador.</translation>
    </message>
    <message>
        <source>Fetch New</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Not my games</source>
        <translation>No son mías</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>SourceList</name>
    <message>
        <source>Collections</source>
        <translation>Colecciones</translation>
    </message>
</context>
<context>
    <name>StartCards</name>
    <message>
        <source>Play the computer</source>
        <translation>Juega contra la máquina</translation>
    </message>
    <message>
        <source>From very gentle to very strong</source>
        <translation>De muy fácil a muy fuerte</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Juega con un amigo</translation>
    </message>
    <message>
        <source>At this computer, with scores and handicaps</source>
        <translation>En este equipo, con marcador y hándicap</translation>
    </message>
    <message>
        <source>Play over the network</source>
        <translation>Juega en red</translation>
    </message>
    <message>
        <source>With another computer in your home</source>
        <translation>Con otro equipo de tu casa</translation>
    </message>
    <message>
        <source>New to chess?</source>
        <translation>¿No sabes jugar?</translation>
    </message>
    <message>
        <source>Learn it step by step</source>
        <translation>Aprende paso a paso</translation>
    </message>
</context>
<context>
    <name>Stoppages</name>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Proseguir</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Its clock waits until it is ready.</source>
        <translation>Su reloj espera hasta que esté listo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Restart It</source>
        <translation>Reiniciarlo</translation>
    </message>
    <message>
        <source>Have It Forfeit</source>
        <translation>Darle la partida por perdida</translation>
    </message>
    <message>
        <source>The engine cannot go on</source>
        <translation>El motor no puede continuar</translation>
    </message>
</context>
<context>
    <name>StudyPlace</name>
    <message>
        <source>A copy. Changes here do not reach the game in Play.</source>
        <translation>Es una copia. Los cambios no afectan a la partida de Jugar.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Solo se entendió en parte</translation>
    </message>
    <message>
        <source>The Game</source>
        <translation>La partida</translation>
    </message>
    <message>
        <source>This Copy</source>
        <translation>Esta copia</translation>
    </message>
    <message>
        <source>You have changed this copy. My Games keeps both.</source>
        <translation>Modificaste esta copia. Mis partidas conserva ambas.</translation>
    </message>
    <message>
        <source>Continue which one?</source>
        <translation>¿Cuál quieres continuar?</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>Game Details</source>
        <translation>Datos de la partida</translation>
    </message>
    <message>
        <source>YYYY.MM.DD, with ? for what is not known</source>
        <translation>AAAA.MM.DD, con ? para lo que no se sepa</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>1–0  White won</source>
        <translation>1–0  Ganan las blancas</translation>
    </message>
    <message>
        <source>0–1  Black won</source>
        <translation>0–1  Ganan las negras</translation>
    </message>
    <message>
        <source>½–½  Draw</source>
        <translation>½–½  Tablas</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Otras etiquetas</translation>
    </message>
    <message>
        <source>Other tag</source>
        <translation>Otra etiqueta</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Write the date as in 2024.03.17, or 2024.??.?? if only the year is known</source>
        <translation>Escribe la fecha como 2024.03.17, o 2024.??.?? si solo se sabe el año</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Blancas</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Negras</translation>
    </message>
    <message>
        <source>Res&amp;ult</source>
        <translation>&amp;Resultado</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Evento</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Lugar</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Fecha</translation>
    </message>
    <message>
        <source>Rou&amp;nd</source>
        <translation>R&amp;onda</translation>
    </message>
    <message>
        <source>&amp;Add Tag</source>
        <translation>&amp;Añadir etiqueta</translation>
    </message>
    <message>
        <source>&amp;Remove Tag</source>
        <translation>&amp;Quitar etiqueta</translation>
    </message>
</context>
<context>
    <name>TaskPanel</name>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Right. Keep going</source>
        <translation>Correcto. Sigue</translation>
    </message>
</context>
<context>
    <name>TermsChooser</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>From the usual start, or paste a position (FEN)</source>
        <translation>La habitual, o pega una posición (FEN)</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>Re&amp;loj</translation>
    </message>
</context>
<context>
    <name>UnstoredGames</name>
    <message>
        <source>All games are stored again</source>
        <translation>Todas las partidas vuelven a estar guardadas</translation>
    </message>
    <message>
        <source>Using another library</source>
        <translation>Se está usando otra biblioteca</translation>
    </message>
    <message>
        <source>A game is not stored</source>
        <translation>Hay una partida sin guardar</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Another chessapp window has changed this game too. My Games keeps both versions.</source>
        <translation>Otra ventana de chessapp también modificó esta partida. Mis partidas conserva ambas versiones.</translation>
    </message>
    <message>
        <source>Two versions</source>
        <translation>Dos versiones</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Save Games Elsewhere</source>
        <translation>Guardar las partidas en otro lugar</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>Two computers play each other. You can pause them at any time</source>
        <translation>Dos máquinas juegan entre sí. Puedes pausarlas cuando quieras</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>To try a move of your own, go back to the game</source>
        <translation>Para probar una jugada tuya, vuelve a la partida</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>This diagram lacks a king, so it cannot be played</source>
        <translation>En este diagrama falta un rey, así que no se puede jugar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your progress was not stored</source>
        <translation>No se guardó tu progreso</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Pu&amp;zzles on a theme</source>
        <translation>&amp;Problemas de un tema</translation>
    </message>
    <message>
        <source>A PGN &amp;file</source>
        <translation>Un &amp;archivo PGN</translation>
    </message>
    <message>
        <source>Six positions on a page</source>
        <translation>Seis posiciones por página</translation>
    </message>
    <message>
        <source>Twelve positions on a page</source>
        <translation>Doce posiciones por página</translation>
    </message>
    <message>
        <source>Mixed themes</source>
        <translation>Temas variados</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Chess Exercises</source>
        <translation>Ejercicios de ajedrez</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>Ch&amp;oose File…</source>
        <translation>&amp;Elegir archivo…</translation>
    </message>
    <message>
        <source>Positions from</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Positions on a page</source>
        <translation>Posiciones por página</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Positions for a Worksheet</source>
        <translation>Posiciones para una hoja de ejercicios</translation>
    </message>
    <message>
        <source>Finding the positions…</source>
        <translation>Buscando las posiciones…</translation>
    </message>
    <message>
        <source>Choose a file of set-up positions, or of games with a move marked ! or ?.</source>
        <translation>Elige un archivo de posiciones preparadas, o de partidas con una jugada marcada con ! o ?.</translation>
    </message>
</context>
<context>
    <name>_Count</name>
    <message>
        <source>Show the next one</source>
        <translation>Ver el siguiente caso</translation>
    </message>
</context>
<context>
    <name>_CrashReporter</name>
    <message>
        <source>Something went wrong inside chessapp.</source>
        <translation>Algo salió mal en chessapp.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Error inesperado</translation>
    </message>
</context>
<context>
    <name>_Diagram</name>
    <message>
        <source>Preview of the game</source>
        <translation>Vista previa de la partida</translation>
    </message>
</context>
<context>
    <name>clocks</name>
    <message>
        <source>1 minute (bullet)</source>
        <translation>1 minuto (bala)</translation>
    </message>
    <message>
        <source>2 minutes + 1 second a move (bullet)</source>
        <translation>2 minutos + 1 segundo por jugada (bala)</translation>
    </message>
    <message>
        <source>3 minutes (blitz)</source>
        <translation>3 minutos (blitz)</translation>
    </message>
    <message>
        <source>3 minutes + 2 seconds a move (blitz)</source>
        <translation>3 minutos + 2 segundos por jugada (blitz)</translation>
    </message>
    <message>
        <source>5 minutes (blitz)</source>
        <translation>5 minutos (blitz)</translation>
    </message>
    <message>
        <source>5 minutes + 3 seconds a move (blitz)</source>
        <translation>5 minutos + 3 segundos por jugada (blitz)</translation>
    </message>
    <message>
        <source>10 minutes (rapid)</source>
        <translation>10 minutos (rápida)</translation>
    </message>
    <message>
        <source>10 minutes + 5 seconds a move (rapid)</source>
        <translation>10 minutos + 5 segundos por jugada (rápida)</translation>
    </message>
    <message>
        <source>15 minutes + 10 seconds a move (rapid)</source>
        <translation>15 minutos + 10 segundos por jugada (rápida)</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 minutos</translation>
    </message>
    <message>
        <source>30 minutes, 5 seconds&apos; delay</source>
        <translation>30 minutos, con 5 segundos de demora</translation>
    </message>
    <message>
        <source>30 minutes + 20 seconds a move</source>
        <translation>30 minutos + 20 segundos por jugada</translation>
    </message>
    <message>
        <source>60 minutes (classical)</source>
        <translation>60 minutos (clásica)</translation>
    </message>
    <message>
        <source>90 minutes + 30 seconds a move (classical)</source>
        <translation>90 minutos + 30 segundos por jugada (clásica)</translation>
    </message>
    <message>
        <source>The same, and 30 minutes more after move 40</source>
        <translation>Igual, y 30 minutos más tras la jugada 40</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Las piezas</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>La torre</translation>
    </message>
    <message>
        <source>Drag the rook to the star.</source>
        <translation>Arrastra la torre hasta la estrella.</translation>
    </message>
    <message>
        <source>The rook moves in straight lines. Get both stars.</source>
        <translation>La torre se mueve en línea recta. Consigue las dos estrellas.</translation>
    </message>
    <message>
        <source>Squares have names: this star is on g6. It takes two moves to get there.</source>
        <translation>Las casillas tienen nombre: esta estrella está en g6. Se llega en dos jugadas.</translation>
    </message>
    <message>
        <source>The letters and numbers at the edge give each square its name.</source>
        <translation>Las letras y los números del borde dan nombre a cada casilla.</translation>
    </message>
    <message>
        <source>Get all the stars in as few moves as you can.</source>
        <translation>Consigue todas las estrellas con el menor número de jugadas.</translation>
    </message>
    <message>
        <source>The rook cannot jump over your pawns. Go round them.</source>
        <translation>La torre no puede saltar sobre tus peones. Rodéalos.</translation>
    </message>
    <message>
        <source>Find the shortest way through all five stars.</source>
        <translation>Encuentra el camino más corto por las cinco estrellas.</translation>
    </message>
    <message>
        <source>A rook goes up, down, left or right, as far as it likes.</source>
        <translation>La torre va hacia arriba, hacia abajo o de lado, tan lejos como quiera.</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>El alfil</translation>
    </message>
    <message>
        <source>The bishop moves along slanting lines, called diagonals.</source>
        <translation>El alfil se mueve por líneas inclinadas, llamadas diagonales.</translation>
    </message>
    <message>
        <source>Zigzag to both stars.</source>
        <translation>Ve en zigzag hasta las dos estrellas.</translation>
    </message>
    <message>
        <source>This star takes two moves.</source>
        <translation>A esta estrella se llega en dos jugadas.</translation>
    </message>
    <message>
        <source>A bishop always stays on squares of one colour.</source>
        <translation>Un alfil siempre va por casillas del mismo color.</translation>
    </message>
    <message>
        <source>So you have two: one for the light squares, one for the dark.</source>
        <translation>Por eso tienes dos: uno para las casillas claras y otro para las oscuras.</translation>
    </message>
    <message>
        <source>Find the shortest way through all the stars.</source>
        <translation>Encuentra el camino más corto por todas las estrellas.</translation>
    </message>
    <message>
        <source>A bishop goes along diagonals, as far as it likes.</source>
        <translation>El alfil va por las diagonales, tan lejos como quiera.</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La dama</translation>
    </message>
    <message>
        <source>The queen can move like a rook.</source>
        <translation>La dama puede moverse como una torre.</translation>
    </message>
    <message>
        <source>She can also move like a bishop.</source>
        <translation>También puede moverse como un alfil.</translation>
    </message>
    <message>
        <source>Use both kinds of move to get the stars.</source>
        <translation>Usa los dos movimientos para conseguir las estrellas.</translation>
    </message>
    <message>
        <source>She cannot reach this star in one move. Use two.</source>
        <translation>No llega a esta estrella en una jugada. Usa dos.</translation>
    </message>
    <message>
        <source>The queen goes the most ways. She is your strongest piece.</source>
        <translation>La dama es la que más caminos tiene. Es tu pieza más fuerte.</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>El rey</translation>
    </message>
    <message>
        <source>The king takes one small step at a time.</source>
        <translation>El rey avanza pasito a pasito.</translation>
    </message>
    <message>
        <source>He can step in any direction.</source>
        <translation>Puede dar un paso en cualquier dirección.</translation>
    </message>
    <message>
        <source>Slanting steps get him there sooner.</source>
        <translation>Con pasos en diagonal llega antes.</translation>
    </message>
    <message>
        <source>Walk the king to all the stars.</source>
        <translation>Lleva al rey a todas las estrellas.</translation>
    </message>
    <message>
        <source>He cannot jump. Walk round your pawns.</source>
        <translation>No puede saltar. Rodea tus peones.</translation>
    </message>
    <message>
        <source>The king is slow, but he matters most. Always keep him safe.</source>
        <translation>El rey es lento, pero es el más importante. Mantenlo siempre a salvo.</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>El caballo</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares, then one to the side.</source>
        <translation>El caballo salta en L: dos casillas, y luego una hacia un lado.</translation>
    </message>
    <message>
        <source>Jump from star to star.</source>
        <translation>Salta de estrella en estrella.</translation>
    </message>
    <message>
        <source>Only the knight can jump over other pieces.</source>
        <translation>Solo el caballo puede saltar sobre otras piezas.</translation>
    </message>
    <message>
        <source>Each jump lands on the other colour. This star takes two.</source>
        <translation>En cada salto cambia de color. Para esta estrella necesitas dos.</translation>
    </message>
    <message>
        <source>This star is close, but it takes three jumps.</source>
        <translation>Esta estrella está cerca, pero necesitas tres saltos.</translation>
    </message>
    <message>
        <source>The knight is the hardest piece to learn, and you did it.</source>
        <translation>El caballo es la pieza más difícil de aprender, y lo lograste.</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>El peón</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, one square at a time.</source>
        <translation>El peón avanza de frente, de casilla en casilla.</translation>
    </message>
    <message>
        <source>On its very first move, it may go two squares.</source>
        <translation>En su primera jugada puede avanzar dos casillas.</translation>
    </message>
    <message>
        <source>A pawn takes one square diagonally forward. Take the pawn on the star.</source>
        <translation>El peón captura una casilla hacia delante, en diagonal. Captura el peón de la estrella.</translation>
    </message>
    <message>
        <source>A pawn can change its lane only by taking.</source>
        <translation>El peón solo cambia de columna cuando captura.</translation>
    </message>
    <message>
        <source>Pawns never go back, so do not walk past a star.</source>
        <translation>Los peones nunca retroceden, así que no dejes atrás ninguna estrella.</translation>
    </message>
    <message>
        <source>At the far side, choose the queen: the pawn turns into her. Get both stars.</source>
        <translation>Al llegar al otro lado, elige la dama: el peón se convierte en ella. Consigue las dos estrellas.</translation>
    </message>
    <message>
        <source>Even the smallest piece can grow into a queen.</source>
        <translation>Hasta la pieza más pequeña puede llegar a ser dama.</translation>
    </message>
    <message>
        <source>Taking and checking</source>
        <translation>Capturas y jaques</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La captura</translation>
    </message>
    <message>
        <source>To take a piece, move onto its square.</source>
        <translation>Para capturar una pieza, ocupa su casilla.</translation>
    </message>
    <message>
        <source>Take both black pieces.</source>
        <translation>Captura las dos piezas negras.</translation>
    </message>
    <message>
        <source>Take them all, one after another.</source>
        <translation>Captúralas todas, una tras otra.</translation>
    </message>
    <message>
        <source>One pawn guards the other. Take the guard first.</source>
        <translation>Un peón defiende al otro. Captura primero al defensor.</translation>
    </message>
    <message>
        <source>Take them all, and never let your knight be taken.</source>
        <translation>Captúralas todas sin dejar que capturen tu caballo.</translation>
    </message>
    <message>
        <source>Take them all, and never let your queen be taken.</source>
        <translation>Captúralas todas sin dejar que capturen tu dama.</translation>
    </message>
    <message>
        <source>Before you take, look whether your piece can be taken back.</source>
        <translation>Antes de capturar, mira si luego pueden capturar tu pieza.</translation>
    </message>
    <message>
        <source>Keeping pieces safe</source>
        <translation>Piezas a salvo</translation>
    </message>
    <message>
        <source>The bishop attacks your rook. Move the rook to a safe square.</source>
        <translation>El alfil ataca tu torre. Llévala a una casilla segura.</translation>
    </message>
    <message>
        <source>Even a pawn can take a knight. Find a safe square for it.</source>
        <translation>Hasta un peón puede capturar un caballo. Búscale al tuyo una casilla segura.</translation>
    </message>
    <message>
        <source>Save your pawn. You can protect it with another pawn.</source>
        <translation>Salva tu peón. Puedes defenderlo con otro peón.</translation>
    </message>
    <message>
        <source>A protected piece is safe if its taker would be taken too.</source>
        <translation>Una pieza defendida está a salvo si quien la capture también cae.</translation>
    </message>
    <message>
        <source>This pawn cannot run. Protect it with your rook.</source>
        <translation>Este peón no puede huir. Defiéndelo con tu torre.</translation>
    </message>
    <message>
        <source>Your queen is attacked. Taking the attacker can save her too.</source>
        <translation>Atacan tu dama. También puedes salvarla capturando al atacante.</translation>
    </message>
    <message>
        <source>Find your piece that is in danger, and save it.</source>
        <translation>Encuentra tu pieza en peligro y sálvala.</translation>
    </message>
    <message>
        <source>After each move of theirs, ask what it attacks.</source>
        <translation>Tras cada jugada del rival, pregúntate qué ataca.</translation>
    </message>
    <message>
        <source>What pieces are worth</source>
        <translation>El valor de las piezas</translation>
    </message>
    <message>
        <source>A pawn is worth 1 point, and a knight 3. Take the most.</source>
        <translation>El peón vale 1 punto, y el caballo, 3. Captura lo que más vale.</translation>
    </message>
    <message>
        <source>A bishop is worth 3, and a rook 5. Take the most.</source>
        <translation>El alfil vale 3, y la torre, 5. Captura lo que más vale.</translation>
    </message>
    <message>
        <source>The queen is worth 9. Take the most.</source>
        <translation>La dama vale 9. Captura lo que más vale.</translation>
    </message>
    <message>
        <source>Count what you would lose, too. Which capture wins the most?</source>
        <translation>Cuenta también lo que perderías. ¿Con qué captura ganas más?</translation>
    </message>
    <message>
        <source>Giving 3 to get 5 is a good trade. Win the most points.</source>
        <translation>Dar 3 para ganar 5 es un buen cambio. Gana todos los puntos que puedas.</translation>
    </message>
    <message>
        <source>Look at every capture, and win the most points.</source>
        <translation>Mira todas las capturas y elige la que gana más puntos.</translation>
    </message>
    <message>
        <source>Pawn 1, knight 3, bishop 3, rook 5, queen 9. The king has no price.</source>
        <translation>Peón 1, caballo 3, alfil 3, torre 5, dama 9. El rey no tiene precio.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>El jaque</translation>
    </message>
    <message>
        <source>Attack the king with your rook. That is called check.</source>
        <translation>Ataca al rey con tu torre. Eso se llama jaque.</translation>
    </message>
    <message>
        <source>Give check with the bishop.</source>
        <translation>Da jaque con el alfil.</translation>
    </message>
    <message>
        <source>Give check with the knight.</source>
        <translation>Da jaque con el caballo.</translation>
    </message>
    <message>
        <source>Even a pawn can give check.</source>
        <translation>Hasta un peón puede dar jaque.</translation>
    </message>
    <message>
        <source>Give check, but do not let your queen be taken.</source>
        <translation>Da jaque, pero no dejes que capturen tu dama.</translation>
    </message>
    <message>
        <source>Find a check that loses nothing.</source>
        <translation>Encuentra un jaque que no pierda nada.</translation>
    </message>
    <message>
        <source>A king in check must be saved at once.</source>
        <translation>A un rey en jaque hay que salvarlo enseguida.</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Salir del jaque</translation>
    </message>
    <message>
        <source>You are in check. Move your king out of the attack.</source>
        <translation>Estás en jaque. Aparta a tu rey del ataque.</translation>
    </message>
    <message>
        <source>A king may never step to a square where he could be taken.</source>
        <translation>El rey nunca puede ir a una casilla donde puedan capturarlo.</translation>
    </message>
    <message>
        <source>Your king cannot run. Put a piece in between.</source>
        <translation>Tu rey no puede huir. Pon una pieza en medio.</translation>
    </message>
    <message>
        <source>Nothing can block a knight. Take it.</source>
        <translation>El jaque de un caballo no se puede tapar. Captura el caballo.</translation>
    </message>
    <message>
        <source>Get out of check without losing your queen.</source>
        <translation>Sal del jaque sin perder tu dama.</translation>
    </message>
    <message>
        <source>Get out of check, and keep your rook too.</source>
        <translation>Sal del jaque y conserva también tu torre.</translation>
    </message>
    <message>
        <source>Run, block or take? Find a way that loses nothing.</source>
        <translation>¿Huir, tapar o capturar? Encuentra la forma de no perder nada.</translation>
    </message>
    <message>
        <source>There are three ways out of check: run, block, or take.</source>
        <translation>Hay tres formas de salir del jaque: huir, tapar o capturar.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>El jaque mate</translation>
    </message>
    <message>
        <source>A check with no way out is checkmate. Find it, and you win.</source>
        <translation>Un jaque sin salida es jaque mate. Encuéntralo y ganarás.</translation>
    </message>
    <message>
        <source>One rook keeps the king in. Give checkmate with the other.</source>
        <translation>Una torre encierra al rey. Da jaque mate con la otra.</translation>
    </message>
    <message>
        <source>Your king guards the way out. Give checkmate with the queen.</source>
        <translation>Tu rey vigila la salida. Da jaque mate con la dama.</translation>
    </message>
    <message>
        <source>The king cannot take a protected piece. Give checkmate.</source>
        <translation>El rey no puede capturar una pieza defendida. Da jaque mate.</translation>
    </message>
    <message>
        <source>This king is boxed in by its own pieces. Give checkmate.</source>
        <translation>Este rey está encerrado por sus propias piezas. Da jaque mate.</translation>
    </message>
    <message>
        <source>This can happen in a real game. Give checkmate.</source>
        <translation>Esto puede pasar en una partida de verdad. Da jaque mate.</translation>
    </message>
    <message>
        <source>Checkmate ends the game. The king is never taken.</source>
        <translation>El jaque mate termina la partida. El rey nunca se captura.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Jugadas especiales</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>El enroque</translation>
    </message>
    <message>
        <source>Move the king two squares towards the rook. The rook hops over him.</source>
        <translation>Mueve el rey dos casillas hacia la torre. La torre salta sobre él.</translation>
    </message>
    <message>
        <source>That is castling. It tucks your king away safely.</source>
        <translation>Eso es el enroque. Pone a tu rey a salvo.</translation>
    </message>
    <message>
        <source>You can castle on the long side too.</source>
        <translation>También puedes enrocar por el lado largo.</translation>
    </message>
    <message>
        <source>The squares between them must be empty. Castle where you can.</source>
        <translation>Las casillas entre el rey y la torre deben estar vacías. Enroca por donde puedas.</translation>
    </message>
    <message>
        <source>The king may not cross an attacked square. Castle where you can.</source>
        <translation>El rey no puede cruzar una casilla atacada. Enroca por donde puedas.</translation>
    </message>
    <message>
        <source>He may not land in check either. Castle where you can.</source>
        <translation>Tampoco puede quedar en jaque. Enroca por donde puedas.</translation>
    </message>
    <message>
        <source>A rook that has moved cannot castle any more. Use the other one.</source>
        <translation>Una torre que ya se movió no sirve para enrocar. Usa la otra.</translation>
    </message>
    <message>
        <source>Nor can you castle after the king has moved, or while he is in check.</source>
        <translation>Tampoco puedes enrocar si el rey ya se movió, ni mientras esté en jaque.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>La captura al paso</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Take it as if it had moved one square.</source>
        <translation>Ese peón pasó corriendo junto al tuyo. Captúralo como si hubiera avanzado una casilla.</translation>
    </message>
    <message>
        <source>That is called en passant, which means “in passing”.</source>
        <translation>Eso se llama captura al paso: atrapas al peón mientras pasa.</translation>
    </message>
    <message>
        <source>Take the pawn in passing: go to the square that it skipped.</source>
        <translation>Captura el peón al paso: ve a la casilla que se saltó.</translation>
    </message>
    <message>
        <source>It works only at once. Take the pawn that has just moved.</source>
        <translation>Solo vale en el acto. Captura el peón que acaba de moverse.</translation>
    </message>
    <message>
        <source>Either of your pawns can take en passant.</source>
        <translation>Cualquiera de tus dos peones puede capturar al paso.</translation>
    </message>
    <message>
        <source>The pawn gives check. Take it en passant.</source>
        <translation>El peón da jaque. Captúralo al paso.</translation>
    </message>
    <message>
        <source>Now you play Black. Take the white pawn in passing.</source>
        <translation>Ahora juegas con negras. Captura el peón blanco al paso.</translation>
    </message>
    <message>
        <source>Only a pawn can take en passant, and only a pawn is taken so.</source>
        <translation>Solo un peón puede capturar al paso, y solo a otro peón.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La coronación</translation>
    </message>
    <message>
        <source>Move the pawn to the far side, and choose what it becomes.</source>
        <translation>Lleva el peón al otro lado y elige en qué se convierte.</translation>
    </message>
    <message>
        <source>That is promotion. Most of the time, choose a queen.</source>
        <translation>Eso es coronar. Casi siempre conviene elegir la dama.</translation>
    </message>
    <message>
        <source>The way ahead is blocked. Promote by taking.</source>
        <translation>El camino está bloqueado. Corona capturando.</translation>
    </message>
    <message>
        <source>Promote the pawn that will not be taken.</source>
        <translation>Corona el peón que no puedan capturarte.</translation>
    </message>
    <message>
        <source>Promote, and give checkmate.</source>
        <translation>Corona y da jaque mate.</translation>
    </message>
    <message>
        <source>You may have two queens. Promote with checkmate.</source>
        <translation>Puedes tener dos damas. Corona dando jaque mate.</translation>
    </message>
    <message>
        <source>Here only a knight gives checkmate.</source>
        <translation>Aquí solo un caballo da jaque mate.</translation>
    </message>
    <message>
        <source>A pawn can become a queen, a rook, a bishop or a knight.</source>
        <translation>Un peón puede convertirse en dama, torre, alfil o caballo.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>El rey ahogado</translation>
    </message>
    <message>
        <source>Leave Black with no move, but give no check. That is stalemate.</source>
        <translation>Deja a las negras sin jugadas, pero sin dar jaque. Eso es ahogar al rey.</translation>
    </message>
    <message>
        <source>Stalemate is a draw: nobody wins.</source>
        <translation>El ahogado es tablas: nadie gana.</translation>
    </message>
    <message>
        <source>Make another stalemate, this time with your king.</source>
        <translation>Ahoga al rey otra vez, ahora moviendo el tuyo.</translation>
    </message>
    <message>
        <source>Take away the last free square, with no check.</source>
        <translation>Quítale la última casilla libre, sin dar jaque.</translation>
    </message>
    <message>
        <source>When you are winning, stalemate spoils it. Give checkmate instead.</source>
        <translation>Si vas ganando, el ahogado lo echa todo a perder. Mejor da jaque mate.</translation>
    </message>
    <message>
        <source>Give checkmate, not stalemate.</source>
        <translation>Da jaque mate, sin ahogar al rey.</translation>
    </message>
    <message>
        <source>One more. Be sure that it is check.</source>
        <translation>Uno más. Asegúrate de que sea jaque.</translation>
    </message>
    <message>
        <source>Always leave the lone king a move, until you give checkmate.</source>
        <translation>Deja siempre una jugada al rey solitario, hasta que le des jaque mate.</translation>
    </message>
    <message>
        <source>Winning pieces</source>
        <translation>Ganar piezas</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>El ataque doble</translation>
    </message>
    <message>
        <source>Attack the king and the rook at once. That is a fork.</source>
        <translation>Ataca al rey y a la torre a la vez. Eso es un ataque doble.</translation>
    </message>
    <message>
        <source>Fork the king and the queen with your knight.</source>
        <translation>Ataca a la vez al rey y a la dama con tu caballo.</translation>
    </message>
    <message>
        <source>A pawn can fork too. Win a piece.</source>
        <translation>Un peón también puede hacer un ataque doble: la horquilla. Gana una pieza.</translation>
    </message>
    <message>
        <source>Fork with the bishop, and win a piece.</source>
        <translation>Haz un ataque doble con el alfil y gana una pieza.</translation>
    </message>
    <message>
        <source>Give check with the queen, and attack the knight as well.</source>
        <translation>Da jaque con la dama y ataca también al caballo.</translation>
    </message>
    <message>
        <source>Find a fork that wins a piece.</source>
        <translation>Encuentra un ataque doble que gane una pieza.</translation>
    </message>
    <message>
        <source>They can save only one piece, so you get the other.</source>
        <translation>El rival solo puede salvar una pieza, así que te llevas la otra.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>La clavada</translation>
    </message>
    <message>
        <source>Attack the queen so that she cannot leave her king. That is a pin.</source>
        <translation>Ataca a la dama de modo que no pueda apartarse de su rey. Eso es una clavada.</translation>
    </message>
    <message>
        <source>Pin the rook to the king, and win it.</source>
        <translation>Clava la torre contra el rey y gánala.</translation>
    </message>
    <message>
        <source>Pin the queen with your rook.</source>
        <translation>Clava la dama con tu torre.</translation>
    </message>
    <message>
        <source>The knight is pinned already. Attack it again, with a pawn.</source>
        <translation>El caballo ya está clavado. Atácalo otra vez, con un peón.</translation>
    </message>
    <message>
        <source>Pin the bishop, and win it.</source>
        <translation>Clava el alfil y gánalo.</translation>
    </message>
    <message>
        <source>Find the pinned piece, and win it.</source>
        <translation>Encuentra la pieza clavada y gánala.</translation>
    </message>
    <message>
        <source>A pinned piece cannot run, so attack it again.</source>
        <translation>Una pieza clavada no puede huir, así que atácala otra vez.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>La enfilada</translation>
    </message>
    <message>
        <source>Check the king, and take what stands behind him. That is a skewer.</source>
        <translation>Da jaque al rey y captura lo que hay detrás. Eso es una enfilada.</translation>
    </message>
    <message>
        <source>Skewer the king with your bishop.</source>
        <translation>Hazle una enfilada al rey con tu alfil.</translation>
    </message>
    <message>
        <source>Skewer along a row, and win the rook.</source>
        <translation>Haz una enfilada por una fila y gana la torre.</translation>
    </message>
    <message>
        <source>Attack the queen, and win the rook behind her.</source>
        <translation>Ataca a la dama y gana la torre que está detrás.</translation>
    </message>
    <message>
        <source>Win the queen with a skewer.</source>
        <translation>Gana la dama con una enfilada.</translation>
    </message>
    <message>
        <source>Find a skewer that wins a piece.</source>
        <translation>Encuentra una enfilada que gane una pieza.</translation>
    </message>
    <message>
        <source>A skewer is a pin turned round: the dearer piece is in front.</source>
        <translation>La enfilada es una clavada al revés: la pieza más valiosa va delante.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>El ataque a la descubierta</translation>
    </message>
    <message>
        <source>Give check with the bishop. That uncovers your rook’s attack on the queen.</source>
        <translation>Da jaque con el alfil. Así descubres el ataque de tu torre a la dama.</translation>
    </message>
    <message>
        <source>Any knight move uncovers a check. Find one that wins the queen.</source>
        <translation>Cualquier jugada del caballo descubre un jaque. Encuentra una que gane la dama.</translation>
    </message>
    <message>
        <source>Uncover a check, and win the rook.</source>
        <translation>Da un jaque a la descubierta y gana la torre.</translation>
    </message>
    <message>
        <source>A pawn can step out of the way too. Win the knight.</source>
        <translation>Un peón también puede apartarse. Gana el caballo.</translation>
    </message>
    <message>
        <source>Give check with the knight, and uncover your bishop.</source>
        <translation>Da jaque con el caballo y abre paso a tu alfil.</translation>
    </message>
    <message>
        <source>Find a discovered attack that wins a piece.</source>
        <translation>Encuentra un ataque a la descubierta que gane una pieza.</translation>
    </message>
    <message>
        <source>One move makes two attacks, and they cannot stop both.</source>
        <translation>Una jugada crea dos ataques, y el rival no puede parar los dos.</translation>
    </message>
    <message>
        <source>From first move to checkmate</source>
        <translation>De la primera jugada al mate</translation>
    </message>
    <message>
        <source>Starting a game</source>
        <translation>Empezar una partida</translation>
    </message>
    <message>
        <source>White moves first. Put a pawn in the middle of the board.</source>
        <translation>Las blancas juegan primero. Pon un peón en el centro del tablero.</translation>
    </message>
    <message>
        <source>Bring out a knight or a bishop, to a safe square.</source>
        <translation>Saca un caballo o un alfil a una casilla segura.</translation>
    </message>
    <message>
        <source>Their last move attacks your pawn. Keep it safe.</source>
        <translation>La última jugada del rival ataca tu peón. Ponlo a salvo.</translation>
    </message>
    <message>
        <source>Use all your pieces: bring out a new knight or bishop.</source>
        <translation>Usa todas tus piezas: saca otro caballo u otro alfil.</translation>
    </message>
    <message>
        <source>Castle early, to keep your king safe.</source>
        <translation>Enroca pronto para poner a tu rey a salvo.</translation>
    </message>
    <message>
        <source>You play Black, and White threatens checkmate. Stop it, and lose nothing.</source>
        <translation>Juegas con negras, y las blancas amenazan jaque mate. Evítalo sin perder nada.</translation>
    </message>
    <message>
        <source>Pawns to the middle, knights and bishops out, then castle.</source>
        <translation>Peones al centro, caballos y alfiles fuera, y luego el enroque.</translation>
    </message>
    <message>
        <source>Mate with two rooks</source>
        <translation>Mate con dos torres</translation>
    </message>
    <message>
        <source>One rook keeps the king on the edge. Checkmate with the other.</source>
        <translation>Una torre retiene al rey en el borde. Da jaque mate con la otra.</translation>
    </message>
    <message>
        <source>Check with each rook in turn, like climbing a ladder.</source>
        <translation>Da jaque con una torre y luego con la otra, como si subieras una escalera.</translation>
    </message>
    <message>
        <source>Climb the ladder until it is checkmate.</source>
        <translation>Sube la escalera hasta dar jaque mate.</translation>
    </message>
    <message>
        <source>When the king comes close, move your rooks far away along their rows.</source>
        <translation>Cuando el rey se acerque, aleja tus torres por sus filas.</translation>
    </message>
    <message>
        <source>Drive the king to an edge, and give checkmate.</source>
        <translation>Lleva al rey a un borde y da jaque mate.</translation>
    </message>
    <message>
        <source>Once more, all by yourself.</source>
        <translation>Otra vez, ahora sin ayuda.</translation>
    </message>
    <message>
        <source>Two rooks can give checkmate with no help from their king.</source>
        <translation>Dos torres pueden dar jaque mate sin ayuda de su rey.</translation>
    </message>
    <message>
        <source>Mate with the queen</source>
        <translation>Mate con la dama</translation>
    </message>
    <message>
        <source>Put the queen next to the king, where your king protects her.</source>
        <translation>Pon la dama junto al rey rival, donde tu rey la defienda.</translation>
    </message>
    <message>
        <source>The queen keeps him on the edge. Bring your king, then checkmate.</source>
        <translation>La dama lo retiene en el borde. Acerca tu rey y da jaque mate.</translation>
    </message>
    <message>
        <source>Leave him two squares, or it is stalemate. Walk your king up.</source>
        <translation>Déjale dos casillas, o quedará ahogado. Acerca tu rey.</translation>
    </message>
    <message>
        <source>Keep the queen a knight’s jump from him, to push him to the edge.</source>
        <translation>Mantén la dama a salto de caballo del rey para empujarlo al borde.</translation>
    </message>
    <message>
        <source>Push him to the edge, bring your king, and checkmate.</source>
        <translation>Empújalo al borde, acerca tu rey y da jaque mate.</translation>
    </message>
    <message>
        <source>The queen pushes, your king helps, and you watch for stalemate.</source>
        <translation>La dama empuja, tu rey ayuda y tú evitas el ahogado.</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Mate con la torre</translation>
    </message>
    <message>
        <source>When the kings face each other, a check on the edge is mate.</source>
        <translation>Cuando los reyes están frente a frente, un jaque en el borde es mate.</translation>
    </message>
    <message>
        <source>Bring your king closer first, and then give checkmate.</source>
        <translation>Primero acerca tu rey, y luego da jaque mate.</translation>
    </message>
    <message>
        <source>Take away his way out with the rook, and then give checkmate.</source>
        <translation>Quítale la salida con la torre, y luego da jaque mate.</translation>
    </message>
    <message>
        <source>The rook holds him on the edge. Chase him with your king.</source>
        <translation>La torre lo retiene en el borde. Persíguelo con tu rey.</translation>
    </message>
    <message>
        <source>The rook makes a box. Make it smaller, and keep the rook protected.</source>
        <translation>La torre forma una caja. Hazla más pequeña, con la torre siempre defendida.</translation>
    </message>
    <message>
        <source>Box him in, bring your king, and checkmate.</source>
        <translation>Enciérralo, acerca tu rey y da jaque mate.</translation>
    </message>
    <message>
        <source>The rook makes the box, and your king helps to shrink it.</source>
        <translation>La torre forma la caja, y tu rey ayuda a reducirla.</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>Rey y peón</translation>
    </message>
    <message>
        <source>The black king is too far away. Run, and promote your pawn.</source>
        <translation>El rey negro está demasiado lejos. Corre y corona tu peón.</translation>
    </message>
    <message>
        <source>Your king guards the pawn’s path. Promote it.</source>
        <translation>Tu rey protege el camino del peón. Corónalo.</translation>
    </message>
    <message>
        <source>Your king leads the way. Step aside, then promote the pawn.</source>
        <translation>Tu rey abre camino. Apártalo y luego corona el peón.</translation>
    </message>
    <message>
        <source>Face the other king, so that he must give way. That is the opposition.</source>
        <translation>Ponte frente al otro rey, para que tenga que ceder el paso. Eso es la oposición.</translation>
    </message>
    <message>
        <source>He is facing you. Use a pawn move, so that he must step aside.</source>
        <translation>Lo tienes enfrente. Mueve el peón, para que el rey tenga que apartarse.</translation>
    </message>
    <message>
        <source>King first, pawn behind. Promote it.</source>
        <translation>El rey delante y el peón detrás. Corónalo.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn, and push it last.</source>
        <translation>Mantén tu rey delante del peón, y deja el avance del peón para el final.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>{side} may castle kingside</source>
        <translation>{side:El} pueden hacer el enroque corto</translation>
    </message>
    <message>
        <source>{side} may castle queenside</source>
        <translation>{side:El} pueden hacer el enroque largo</translation>
    </message>
</context>
<context>
    <name>edits</name>
    <message>
        <source>the added moves</source>
        <translation>las jugadas añadidas</translation>
    </message>
    <message>
        <source>the moves played since</source>
        <translation>las jugadas posteriores</translation>
    </message>
    <message>
        <source>promoting the variation</source>
        <translation>promover la variante</translation>
    </message>
    <message>
        <source>deleting moves</source>
        <translation>borrar jugadas</translation>
    </message>
    <message>
        <source>restoring moves</source>
        <translation>recuperar jugadas</translation>
    </message>
    <message>
        <source>the game&apos;s details</source>
        <translation>los datos de la partida</translation>
    </message>
    <message>
        <source>replacing the move</source>
        <translation>reemplazar la jugada</translation>
    </message>
    <message>
        <source>the arrows and circles</source>
        <translation>las flechas y los círculos</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>la revisión</translation>
    </message>
    <message>
        <source>the comment</source>
        <translation>el comentario</translation>
    </message>
    <message>
        <source>the glyph</source>
        <translation>el símbolo</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>{loser} resigned</source>
        <translation>{loser:El} {loser:p=abandonaron;abandonó}</translation>
    </message>
    <message>
        <source>{loser} ran out of time</source>
        <translation>{loser:El} se {loser:p=quedaron;quedó} sin tiempo</translation>
    </message>
    <message>
        <source>{loser} forfeited the game</source>
        <translation>A {loser:el} se {loser:p=les;le} dio la partida por perdida</translation>
    </message>
    <message>
        <source>Threefold repetition</source>
        <translation>Triple repetición</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>La misma posición se ha dado tres veces.</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Regla de las cincuenta jugadas</translation>
    </message>
    <message>
        <source>For fifty moves nothing was taken, and no pawn moved.</source>
        <translation>En cincuenta jugadas no hubo capturas ni se movió ningún peón.</translation>
    </message>
    <message>
        <source>The other side&apos;s pieces could never mate, so it cannot win.</source>
        <translation>Las piezas del otro bando nunca podrían dar mate, así que no puede ganar.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Rey ahogado</translation>
    </message>
    <message>
        <source>Insufficient material</source>
        <translation>Material insuficiente</translation>
    </message>
    <message>
        <source>Neither side has the pieces left to give checkmate.</source>
        <translation>A ningún bando le quedan piezas suficientes para dar jaque mate.</translation>
    </message>
    <message>
        <source>Dead position</source>
        <translation>Posición muerta</translation>
    </message>
    <message>
        <source>Fivefold repetition</source>
        <translation>Quíntuple repetición</translation>
    </message>
    <message>
        <source>The same position has come up five times.</source>
        <translation>La misma posición se ha dado cinco veces.</translation>
    </message>
    <message>
        <source>Seventy-five-move rule</source>
        <translation>Regla de las setenta y cinco jugadas</translation>
    </message>
    <message>
        <source>For seventy-five moves nothing was taken, and no pawn moved.</source>
        <translation>En setenta y cinco jugadas no hubo capturas ni se movió ningún peón.</translation>
    </message>
    <message>
        <source>Both players agreed</source>
        <translation>De mutuo acuerdo</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>One side resigned</source>
        <translation>Un bando abandonó</translation>
    </message>
    <message>
        <source>The arbiter&apos;s result: {result}</source>
        <translation>Resultado del árbitro: {result}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name:p=Ganan;Gana} {name:el}</translation>
    </message>
    <message>
        <source>No moves from here let the other side give checkmate, so it cannot win.</source>
        <translation>Desde aquí, ninguna serie de jugadas permite al otro bando dar jaque mate, así que no puede ganar.</translation>
    </message>
    <message>
        <source>The pawns block the way for good. Neither side can ever give checkmate.</source>
        <translation>Los peones bloquean el paso para siempre. Ningún bando podrá dar jaque mate.</translation>
    </message>
    <message>
        <source>{name} must take {piece}. Then neither side can ever give checkmate.</source>
        <translation>{name:El} {name:p=deben;debe} capturar {piece}. Después, ningún bando podrá dar jaque mate.</translation>
    </message>
    <message>
        <source>Whatever is played from here, neither side can ever give checkmate.</source>
        <translation>Se juegue lo que se juegue, ningún bando podrá dar jaque mate.</translation>
    </message>
    <message>
        <source>{name} has no move, but the king is not in check.</source>
        <translation>{name:El} no {name:p=tienen;tiene} jugadas, pero su rey no está en jaque.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} attacks it, and cannot be taken or blocked.</source>
        <translation>El rey no puede escapar. {checkers:Nom} lo ataca, y no es posible {checkers:f=capturarla;capturarlo} ni tapar el jaque.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} both attack it, so it would have to move.</source>
        <translation>El rey no puede escapar. {checkers:Nom} lo atacan a la vez, así que tendría que moverse.</translation>
    </message>
    <message>
        <source>the other king</source>
        <translation>el otro rey</translation>
    </message>
    <message>
        <source>On {squares} {piece} would take it.</source>
        <translation>En {squares} lo capturaría {piece}.</translation>
    </message>
    <message>
        <source>Its own piece is in the way on {squares}.</source>
        <translation>Una pieza propia le cierra el paso en {squares}.</translation>
    </message>
    <message>
        <source>Its own pieces are in the way on {squares}.</source>
        <translation>Sus propias piezas le cierran el paso en {squares}.</translation>
    </message>
    <message>
        <source>{piece} must shield the king from {pinner}: it is pinned.</source>
        <translation>{piece:Nom} debe cubrir al rey ante {pinner}: está {piece:f=clavada;clavado}.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>{engine} does not play {variant}</source>
        <translation>{engine} no juega la modalidad {variant}</translation>
    </message>
    <message>
        <source>{engine} could not be started: {path} is missing or is not a program</source>
        <translation>{engine} no pudo iniciarse: {path} no existe o no es un programa</translation>
    </message>
    <message>
        <source>{engine} has stopped answering</source>
        <translation>{engine} dejó de responder</translation>
    </message>
    <message>
        <source>{engine} does not answer. It may not be a UCI chess engine</source>
        <translation>{engine} no responde. Puede que no sea un motor de ajedrez UCI</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly</source>
        <translation>{engine} se detuvo de forma inesperada</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly, with code {code}</source>
        <translation>{engine} se detuvo de forma inesperada, con el código {code}</translation>
    </message>
    <message>
        <source>{engine} is flooding the program with output</source>
        <translation>{engine} está saturando el programa con datos</translation>
    </message>
    <message>
        <source>{engine} played an illegal move, {move}. {reason}</source>
        <translation>{engine} hizo una jugada ilegal, {move}. {reason}</translation>
    </message>
    <message>
        <source>The built-in engine</source>
        <translation>El motor integrado</translation>
    </message>
    <message>
        <source>{engine} gives no scores, so it cannot judge moves</source>
        <translation>{engine} no da evaluaciones, así que no puede juzgar jugadas</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>{engine} is working.</source>
        <translation>{engine} funciona.</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} se está cargando…</translation>
    </message>
    <message>
        <source>{reason} It printed:</source>
        <translation>{reason} Su salida:</translation>
    </message>
</context>
<context>
    <name>events</name>
    <message>
        <source>Casual game</source>
        <translation>Partida amistosa</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
</context>
<context>
    <name>exercises</name>
    <message>
        <source>Look at {piece}.</source>
        <translation>Fíjate en {piece}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}.</source>
        <translation>Mueve {piece} a {square}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}, and make it a {choice}.</source>
        <translation>Mueve {piece} a {square} y conviértelo en {choice}.</translation>
    </message>
    <message>
        <source>The game went {move}. {note}</source>
        <translation>En la partida se jugó {move}. {note}</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Esa es la jugada de la partida.</translation>
    </message>
    <message>
        <source>That is not clearly better than the move from the game.</source>
        <translation>Esa no es claramente mejor que la jugada de la partida.</translation>
    </message>
    <message>
        <source>You played {move} here. Find a better move.</source>
        <translation>Aquí jugaste {move}. Encuentra una jugada mejor.</translation>
    </message>
    <message>
        <source>The pattern to see: {theme}.</source>
        <translation>El tema que hay que ver: {theme}.</translation>
    </message>
    <message>
        <source>Puzzle {id}</source>
        <translation>Problema {id}</translation>
    </message>
    <message>
        <source>Look at every check, capture and threat.</source>
        <translation>Mira todos los jaques, capturas y amenazas.</translation>
    </message>
    <message>
        <source>This leaves too few pieces for anyone to win.</source>
        <translation>Así quedan muy pocas piezas para que alguien gane.</translation>
    </message>
    <message>
        <source>That is no bad move, but there is a stronger one.</source>
        <translation>No es mala jugada, pero hay otra más fuerte.</translation>
    </message>
    <message>
        <source>After {reply} the chance is gone. {standing}.</source>
        <translation>Tras {reply} se pierde la ocasión. {standing}.</translation>
    </message>
    <message>
        <source>Play the move of your repertoire.</source>
        <translation>Haz la jugada de tu repertorio.</translation>
    </message>
    <message>
        <source>That move is not in your repertoire.</source>
        <translation>Esa jugada no está en tu repertorio.</translation>
    </message>
    <message>
        <source>Your repertoire also has {moves}.</source>
        <translation>Tu repertorio también incluye {moves}.</translation>
    </message>
    <message>
        <source>That works too. The file has {move}.</source>
        <translation>Esa también vale. El archivo da {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Give checkmate in {count} moves.</source>
        <translation>
            <numerusform>Da jaque mate en {count} jugada.</numerusform>
            <numerusform>Da jaque mate en {count} jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give checkmate in one move.</source>
        <translation>Da jaque mate en una jugada.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Encuentra la mejor jugada.</translation>
    </message>
</context>
<context>
    <name>fen</name>
    <message>
        <source>The FEN is empty</source>
        <translation>El FEN está vacío</translation>
    </message>
    <message>
        <source>A FEN has six fields, but this has {count}</source>
        <translation>Un FEN tiene seis campos, pero este tiene {count}</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not {text!r}</source>
        <translation>El turno debe ser w o b, no {text!r}</translation>
    </message>
    <message>
        <source>The en passant field {text!r} is not a square</source>
        <translation>El campo de captura al paso {text!r} no es una casilla</translation>
    </message>
    <message>
        <source>The halfmove clock {text!r} is not a count of moves</source>
        <translation>El contador de medias jugadas {text!r} no es un número de jugadas</translation>
    </message>
    <message>
        <source>The move number {text!r} is not a count of moves</source>
        <translation>El número de jugada {text!r} no es válido</translation>
    </message>
    <message>
        <source>A board has 8 ranks, but this FEN has {count}</source>
        <translation>Un tablero tiene 8 filas, pero este FEN tiene {count}</translation>
    </message>
    <message>
        <source>{symbol!r} on rank {rank} is not a piece</source>
        <translation>{symbol!r}, en la fila {rank}, no es una pieza</translation>
    </message>
    <message>
        <source>Rank {rank} has {count} files instead of 8</source>
        <translation>El número de columnas de la fila {rank} es {count} en lugar de 8</translation>
    </message>
    <message>
        <source>The castling field {text!r} may hold only K, Q, k, q, file letters or -</source>
        <translation>El campo de enroque {text!r} solo admite K, Q, k, q, letras de columna o -</translation>
    </message>
    <message>
        <source>That link holds no position and no moves. On its page, copy the PGN or the FEN</source>
        <translation>Ese enlace no contiene posición ni jugadas. En su página, copia el PGN o el FEN</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{news}. Changes that no longer fit it stay in My Games</source>
        <translation>{news}. Los cambios que ya no encajan quedan en Mis partidas</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit, which for its size is {size} GB</source>
        <translation>Al descomprimirse, el archivo supera el límite, que para su tamaño es de {size} GB</translation>
    </message>
    <message>
        <source>This ZIP archive holds no PGN file</source>
        <translation>Este archivo ZIP no contiene ningún PGN</translation>
    </message>
    <message>
        <source>This ZIP archive needs a password. Unpack it first</source>
        <translation>Este archivo ZIP pide contraseña. Descomprímelo primero</translation>
    </message>
    <message>
        <source>The archive is cut short, as by a download that did not finish</source>
        <translation>El archivo comprimido está incompleto, como si la descarga no hubiera terminado</translation>
    </message>
    <message>
        <source>The archive is packed in a way that is not supported. Unpack it first</source>
        <translation>El archivo está comprimido con un método que no se admite. Descomprímelo primero</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short ({cause})</source>
        <translation>El archivo comprimido está dañado o incompleto ({cause})</translation>
    </message>
    <message>
        <source>This is not a file</source>
        <translation>Esto no es un archivo</translation>
    </message>
    <message>
        <source>This file holds no games</source>
        <translation>Este archivo no contiene partidas</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Ese archivo ya existe</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translation>¿Reemplazar {name}?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Chess games ({patterns})</source>
        <translation>Partidas de ajedrez ({patterns})</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>{shown:,} of {games}</source>
        <translation>{shown:,} de {games}</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>ECO</source>
        <translation>ECO</translation>
    </message>
    <message>
        <source>That FEN cannot be used. {reason}</source>
        <translation>No se puede usar ese FEN. {reason}</translation>
    </message>
    <message>
        <source>That cannot be pasted. {cause}</source>
        <translation>No se puede pegar eso. {cause}</translation>
    </message>
    <message>
        <source>Add to {name}, or replace all that it holds?</source>
        <translation>¿Añadir a {name} o reemplazar todo su contenido?</translation>
    </message>
    <message>
        <source>Saved in {name}</source>
        <translation>Se guardó en {name}</translation>
    </message>
    <message>
        <source>{name} has no changes to save</source>
        <translation>{name} no tiene cambios que guardar</translation>
    </message>
    <message numerus="yes">
        <source>Saved {count} games in {name}</source>
        <translation>
            <numerusform>Se guardó {count} partida en {name}</numerusform>
            <numerusform>Se guardaron {count} partidas en {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved in {name}, without the moves that were undone. Redo brings them back</source>
        <translation>Se guardó en {name}, sin las jugadas deshechas. Rehacer las recupera</translation>
    </message>
    <message>
        <source>{cause}. My Games keeps your changes.</source>
        <translation>{cause}. Tus cambios se conservan en Mis partidas.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Export Board</source>
        <translation>Exportar tablero</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Se guardó como {name}</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>There is no move to undo</source>
        <translation>No hay ninguna jugada que deshacer</translation>
    </message>
    <message>
        <source>There is no move to redo</source>
        <translation>No hay ninguna jugada que rehacer</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a third repetition or after fifty quiet moves</source>
        <translation>Solo se pueden reclamar tablas por triple repetición o tras cincuenta jugadas sin capturas ni avances de peón</translation>
    </message>
</context>
<context>
    <name>glyphs</name>
    <message>
        <source>Brilliant move</source>
        <translation>Jugada brillante</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Jugada interesante</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Ventaja decisiva blanca</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Ventaja blanca</translation>
    </message>
    <message>
        <source>White is slightly better</source>
        <translation>Ligera ventaja blanca</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Posición poco clara</translation>
    </message>
    <message>
        <source>Black is slightly better</source>
        <translation>Ligera ventaja negra</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Ventaja negra</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Ventaja decisiva negra</translation>
    </message>
</context>
<context>
    <name>insights</name>
    <message>
        <source>Opening</source>
        <translation>Apertura | el: la apertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Medio juego | el: el medio juego</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final | el: el final</translation>
    </message>
    <message>
        <source>the opening</source>
        <translation>la apertura</translation>
    </message>
    <message>
        <source>the middlegame</source>
        <translation>el medio juego</translation>
    </message>
    <message>
        <source>the endgame</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Menos de 30 s</translation>
    </message>
    <message>
        <source>30 to 60 seconds</source>
        <translation>De 30 a 60 s</translation>
    </message>
    <message>
        <source>1 to 3 minutes</source>
        <translation>De 1 a 3 min</translation>
    </message>
    <message>
        <source>3 to 10 minutes</source>
        <translation>De 3 a 10 min</translation>
    </message>
    <message>
        <source>Over 10 minutes</source>
        <translation>Más de 10 min</translation>
    </message>
    <message>
        <source>{phase} mistakes</source>
        <translation>Errores en {phase:el}</translation>
    </message>
    <message>
        <source>Work on {phase}: your accuracy there is {low:.0f}%, and {high:.0f}% in {other}.</source>
        <translation>Trabaja {phase}: ahí tu precisión es del {low:.0f}%, frente al {high:.0f}% en {other}.</translation>
    </message>
    <message numerus="yes">
        <source>Practise {themes}: you missed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Practica {themes:el}. Ocasiones perdidas en {count:,} partida: {times}.</numerusform>
            <numerusform>Practica {themes:el}. Ocasiones perdidas en {count:,} partidas: {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch out for {themes}: you allowed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Cuidado con {themes:el}. Ocasiones concedidas en {count:,} partida: {times}.</numerusform>
            <numerusform>Cuidado con {themes:el}. Ocasiones concedidas en {count:,} partidas: {times}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blunders: {time}</source>
        <translation>Errores graves: {time}</translation>
    </message>
    <message>
        <source>Watch the clock: in the last minute you blunder on {rate:.0%} of moves, and {usual:.0%} before.</source>
        <translation>Vigila el reloj: en el último minuto cometes errores graves en el {rate:.0%} de las jugadas, y antes, en el {usual:.0%}.</translation>
    </message>
    <message>
        <source>Blunders in the last minute</source>
        <translation>Errores graves en el último minuto</translation>
    </message>
    <message>
        <source>All openings</source>
        <translation>Todas las aperturas</translation>
    </message>
    <message>
        <source>{opening} as {side}</source>
        <translation>{opening} con {side:bando}</translation>
    </message>
    <message numerus="yes">
        <source>Study the {opening} as {side}: you score {score:.0%} in {count:,} games, and {usual:.0%} otherwise.</source>
        <translation>
            <numerusform>Estudia «{opening}» con {side:bando}: logras el {score:.0%} de los puntos en {count:,} partida, y el {usual:.0%} en las demás.</numerusform>
            <numerusform>Estudia «{opening}» con {side:bando}: logras el {score:.0%} de los puntos en {count:,} partidas, y el {usual:.0%} en las demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Partidas de aquí</translation>
    </message>
    <message>
        <source>Slow games</source>
        <translation>Lentas</translation>
    </message>
    <message numerus="yes">
        <source>Drill your repertoire: you left it with {moves} in {count} recent games.</source>
        <translation>
            <numerusform>Repasa tu repertorio: te saliste de él con {moves} en {count} partida reciente.</numerusform>
            <numerusform>Repasa tu repertorio: te saliste de él con {moves} en {count} partidas recientes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prepare for {moves}: your repertoire lacked it in {count} recent games.</source>
        <translation>
            <numerusform>Prepárate contra {moves}: faltó en tu repertorio en {count} partida reciente.</numerusform>
            <numerusform>Prepárate contra {moves}: faltó en tu repertorio en {count} partidas recientes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lan</name>
    <message>
        <source>That cannot be offered now</source>
        <translation>Eso no se puede ofrecer ahora</translation>
    </message>
    <message>
        <source>That offer no longer stands</source>
        <translation>Esa oferta ya no sigue en pie</translation>
    </message>
    <message>
        <source>That clock is not running</source>
        <translation>Ese reloj no está en marcha</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Se perdió la conexión</translation>
    </message>
    <message>
        <source>Nothing was heard for several seconds</source>
        <translation>No se recibió nada durante varios segundos</translation>
    </message>
    <message>
        <source>The other player closed chessapp</source>
        <translation>Tu rival cerró chessapp</translation>
    </message>
    <message>
        <source>The other player left the game</source>
        <translation>Tu rival salió de la partida</translation>
    </message>
    <message>
        <source>Too many connections were waiting</source>
        <translation>Había demasiadas conexiones en espera</translation>
    </message>
    <message>
        <source>A message was too long</source>
        <translation>Un mensaje era demasiado largo</translation>
    </message>
    <message>
        <source>A message could not be understood</source>
        <translation>No se pudo entender un mensaje</translation>
    </message>
    <message>
        <source>Too many messages came at once</source>
        <translation>Llegaron demasiados mensajes a la vez</translation>
    </message>
    <message>
        <source>A message broke the rules of the game</source>
        <translation>Un mensaje infringió las reglas del juego</translation>
    </message>
    <message>
        <source>The two programs use different versions of the network protocol. Update the older one</source>
        <translation>Los dos programas usan versiones distintas del protocolo de red. Actualiza el más antiguo</translation>
    </message>
    <message>
        <source>The join code is wrong</source>
        <translation>El código de acceso es incorrecto</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait a minute</source>
        <translation>Se probaron demasiados códigos incorrectos. Espera un minuto</translation>
    </message>
    <message>
        <source>Somebody else has already joined that game</source>
        <translation>Otra persona ya se unió a esa partida</translation>
    </message>
    <message>
        <source>The game was taken up in another window</source>
        <translation>La partida se retomó en otra ventana</translation>
    </message>
    <message>
        <source>The host has not been away</source>
        <translation>El anfitrión no ha estado ausente</translation>
    </message>
    <message>
        <source>That was meant for another turn</source>
        <translation>Eso era para otro turno</translation>
    </message>
    <message>
        <source>That is no way for a game to end</source>
        <translation>Una partida no puede terminar así</translation>
    </message>
    <message>
        <source>That kind of chess is not known here</source>
        <translation>Esa modalidad de ajedrez no se conoce aquí</translation>
    </message>
</context>
<context>
    <name>learn</name>
    <message>
        <source>Exercise {number}</source>
        <translation>Ejercicio {number}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>Hechos: {done} de {count}</translation>
    </message>
    <message numerus="yes">
        <source>{earned} of {count} stars</source>
        <translation>
            <numerusform>{earned} de {count} estrella</numerusform>
            <numerusform>{earned} de {count} estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On: {stage}</source>
        <translation>Seguir: {stage}</translation>
    </message>
    <message>
        <source>Begin: {stage}</source>
        <translation>Empezar: {stage}</translation>
    </message>
    <message>
        <source>Some added lessons cannot be used. {faults}</source>
        <translation>Algunas lecciones añadidas no se pueden usar. {faults}</translation>
    </message>
    <message>
        <source>Moves made: {moves}. For all three stars: {par}.</source>
        <translation>Jugadas hechas: {moves}. Para las tres estrellas: {par}.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Pawns never go back, so now you cannot finish.</source>
        <translation>Los peones nunca retroceden, así que ya no puedes terminar.</translation>
    </message>
    <message>
        <source>From there you cannot finish safely.</source>
        <translation>Desde ahí no puedes terminar sin peligro.</translation>
    </message>
    <message>
        <source>Now {piece} gives checkmate.</source>
        <translation>Ahora {piece} da jaque mate.</translation>
    </message>
    <message>
        <source>Now {piece} takes your {victim}.</source>
        <translation>Ahora {piece} captura tu {victim}.</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate, only a draw.</source>
        <translation>No hay jaque ni quedan jugadas: el rey está ahogado, y solo son tablas.</translation>
    </message>
    <message>
        <source>It is check, but {piece} takes your {victim}.</source>
        <translation>Es jaque, pero {piece} captura tu {victim}.</translation>
    </message>
    <message>
        <source>It is check, but the king escapes to {square}.</source>
        <translation>Es jaque, pero el rey escapa a {square}.</translation>
    </message>
    <message>
        <source>It is check, but {piece} steps in between.</source>
        <translation>Es jaque, pero {piece} se pone en medio.</translation>
    </message>
    <message>
        <source>That is check. In stalemate the king is not attacked.</source>
        <translation>Eso es jaque. En el ahogado, el rey no está atacado.</translation>
    </message>
    <message>
        <source>{piece} can still move, to {square}.</source>
        <translation>{piece:Nom} aún puede moverse a {square}.</translation>
    </message>
    <message>
        <source>A {taken} is worth {points}. You can win more than that.</source>
        <translation>{taken:f=Una;Un} {taken} vale {points}. Puedes ganar más.</translation>
    </message>
    <message>
        <source>That does not attack the king.</source>
        <translation>Eso no ataca al rey.</translation>
    </message>
    <message>
        <source>That move takes nothing.</source>
        <translation>Esa jugada no captura nada.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards a rook.</source>
        <translation>Para enrocar, mueve el rey dos casillas hacia una torre.</translation>
    </message>
    <message>
        <source>Move your pawn to the square that the other pawn skipped.</source>
        <translation>Mueve tu peón a la casilla que se saltó el otro peón.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the far side is promoted.</source>
        <translation>Solo corona el peón que llega al otro lado.</translation>
    </message>
    <message>
        <source>That puts no pawn on one of the four middle squares.</source>
        <translation>Eso no pone ningún peón en una de las cuatro casillas centrales.</translation>
    </message>
    <message>
        <source>That brings no new knight or bishop into play.</source>
        <translation>Eso no pone en juego otro caballo ni otro alfil.</translation>
    </message>
    <message>
        <source>From there it does not attack two pieces.</source>
        <translation>Desde ahí no ataca dos piezas.</translation>
    </message>
    <message>
        <source>Line up with a piece that has their king behind it.</source>
        <translation>Ponte en línea con una pieza rival que tenga a su rey detrás.</translation>
    </message>
    <message>
        <source>Line up with two of their pieces, the bigger in front.</source>
        <translation>Ponte en línea con dos piezas rivales, con la más valiosa delante.</translation>
    </message>
    <message>
        <source>That uncovers no attack by another piece.</source>
        <translation>Eso no descubre el ataque de otra pieza.</translation>
    </message>
    <message>
        <source>A stage has at most {count} exercises</source>
        <translation>Una etapa tiene como máximo {count} ejercicios</translation>
    </message>
    <message>
        <source>Exercise {number}: {reason}</source>
        <translation>Ejercicio {number}: {reason}</translation>
    </message>
    <message>
        <source>It holds no exercises</source>
        <translation>No contiene ejercicios</translation>
    </message>
    <message>
        <source>What it says is longer than the limit of {count} letters</source>
        <translation>Su texto supera el límite de {count} letras</translation>
    </message>
    <message>
        <source>It has neither a Goal tag nor a solution</source>
        <translation>No tiene etiqueta Goal ni solución</translation>
    </message>
    <message>
        <source>It has no comment that says what to do</source>
        <translation>No tiene un comentario que diga qué hacer</translation>
    </message>
    <message>
        <source>The side that does not move must have no king</source>
        <translation>El bando que no mueve no debe tener rey</translation>
    </message>
    <message>
        <source>White must be to move, with a queen, a rook, two rooks or a pawn</source>
        <translation>Deben jugar las blancas, con una dama, una torre, dos torres o un peón</translation>
    </message>
    <message>
        <source>“{goal}” is not a goal here. Use “collect”, “ending”, or some of: {goals}</source>
        <translation>«{goal}» no es un objetivo válido. Usa «collect», «ending» o algunos de estos: {goals}</translation>
    </message>
    <message>
        <source>No solution was found that meets its goal</source>
        <translation>No se encontró ninguna solución que cumpla su objetivo</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate.</source>
        <translation>No hay jaque ni quedan jugadas: el rey está ahogado.</translation>
    </message>
    <message>
        <source>Now the king takes your {victim}.</source>
        <translation>Ahora el rey captura tu {victim}.</translation>
    </message>
    <message>
        <source>That piece cannot give checkmate with only a king.</source>
        <translation>Esa pieza no puede dar jaque mate solo con la ayuda del rey.</translation>
    </message>
    <message>
        <source>From {square} the king can stop your pawn. That is only a draw.</source>
        <translation>Desde {square} el rey puede detener tu peón. Solo son tablas.</translation>
    </message>
    <message>
        <source>That is stalemate, only a draw.</source>
        <translation>El rey está ahogado: solo son tablas.</translation>
    </message>
    <message>
        <source>Good. Now take your prize.</source>
        <translation>Bien. Ahora captura tu premio.</translation>
    </message>
    <message>
        <source>Now {piece} goes to {square}, and you win no piece.</source>
        <translation>Ahora {piece} va a {square}, y no ganas ninguna pieza.</translation>
    </message>
    <message>
        <source>There is a piece to take. Take it now.</source>
        <translation>Hay una pieza que puedes capturar. Captúrala ya.</translation>
    </message>
    <message>
        <source>You can take something bigger.</source>
        <translation>Puedes capturar algo más valioso.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>{name} on {site}</source>
        <translation>{name} en {site}</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Already in the library: {count:,}.</source>
        <translation>Ya estaban en la biblioteca: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, given the new copy&apos;s notes or moves: {count:,}.</source>
        <translation>De ellas, recibieron las notas o jugadas de la copia nueva: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, left with their own notes: {count:,}.</source>
        <translation>De ellas, conservaron sus propias notas: {count:,}.</translation>
    </message>
    <message>
        <source>Skipped as variants that are not played here: {count:,}.</source>
        <translation>Omitidas por ser de modalidades que aquí no se juegan: {count:,}.</translation>
    </message>
    <message>
        <source>Not readable: {count:,}.</source>
        <translation>Ilegibles: {count:,}.</translation>
    </message>
    <message>
        <source>Games added: {count:,}.</source>
        <translation>Partidas añadidas: {count:,}.</translation>
    </message>
    <message>
        <source>Backups of chessapp ({pattern})</source>
        <translation>Copias de seguridad de chessapp ({pattern})</translation>
    </message>
    <message>
        <source>Games, profiles and progress are backed up in {name}</source>
        <translation>Las partidas, los perfiles y el progreso se copiaron en {name}</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>Comprobando {name}</translation>
    </message>
    <message>
        <source>{name} holds {games}. Profiles: {profiles}.

It replaces the games, profiles and progress that are here now. Those are first backed up themselves, so you can go back to them.</source>
        <translation>{name} contiene {games}. Perfiles: {profiles}.

Reemplazará las partidas, los perfiles y el progreso actuales. Antes se hará una copia de seguridad de ellos, para que puedas recuperarlos.</translation>
    </message>
    <message>
        <source>Restored. The library as it was before is in {path}</source>
        <translation>Copia restaurada. La biblioteca anterior está en {path}</translation>
    </message>
    <message>
        <source>Deleted game</source>
        <translation>Partida eliminada</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Kept as</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminada</translation>
    </message>
    <message>
        <source>{selected:,} of {games} selected</source>
        <translation>Selección: {selected:,} de {games}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>Importando {name}</translation>
    </message>
    <message>
        <source>Fetching {account}</source>
        <translation>Descargando {account}</translation>
    </message>
    <message>
        <source>{site} has asked for a pause. Going on in {seconds} s</source>
        <translation>{site} pidió una pausa. Se continuará en {seconds} s</translation>
    </message>
    <message>
        <source>Fetching {account}: {count:,} new so far</source>
        <translation>Descargando {account}. Nuevas hasta ahora: {count:,}</translation>
    </message>
    <message>
        <source>{counts} Not all was understood.</source>
        <translation>{counts} No se entendió todo.</translation>
    </message>
    <message>
        <source>Reading your games: {share:.0%}</source>
        <translation>Leyendo tus partidas: {share:.0%}</translation>
    </message>
    <message>
        <source>From your {games}</source>
        <translation>Tus datos de {games}</translation>
    </message>
    <message>
        <source>{name}, from your {games}</source>
        <translation>{name}, tus datos de {games}</translation>
    </message>
    <message>
        <source>Nothing stands out yet. Advice needs a clear pattern in {count} games or more.</source>
        <translation>Aún no destaca nada. Para dar consejos hace falta un patrón claro en {count} partidas o más.</translation>
    </message>
    <message>
        <source>Remove {name} from the library?

The games that you have opened or reviewed move to My Games. The others are gone, until you import or fetch them again.</source>
        <translation>¿Quitar {name} de la biblioteca?

Las partidas que hayas abierto o revisado pasarán a Mis partidas. Las demás desaparecerán hasta que vuelvas a importarlas o descargarlas.</translation>
    </message>
    <message>
        <source>Removing {name}</source>
        <translation>Quitando {name}</translation>
    </message>
    <message>
        <source>Removed {name}</source>
        <translation>Se quitó {name}</translation>
    </message>
    <message numerus="yes">
        <source>{count} moves</source>
        <translation>
            <numerusform>{count} jugada</numerusform>
            <numerusform>{count} jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. Games are kept in {name} beside it.</source>
        <translation>{cause}. Las partidas se guardan a su lado, en {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} games are not stored</source>
        <translation>
            <numerusform>Hay {count} partida sin guardar</numerusform>
            <numerusform>Hay {count} partidas sin guardar</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. What is not stored is lost if you quit now.</source>
        <translation>{cause}. Si sales ahora, se perderá lo que no esté guardado.</translation>
    </message>
    <message>
        <source>{cause}. Nothing is lost while this window is open, and it keeps trying.</source>
        <translation>{cause}. Nada se pierde mientras esta ventana siga abierta, y se seguirá intentando.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Se guardó como {name}</translation>
    </message>
    <message>
        <source>Reviewing in the background: {count:,} to go</source>
        <translation>Revisando en segundo plano. Pendientes: {count:,}</translation>
    </message>
    <message>
        <source>Reviews are paused: {count:,} to go</source>
        <translation>Revisiones en pausa. Pendientes: {count:,}</translation>
    </message>
    <message>
        <source>Deleted {games}</source>
        <translation>Eliminaste {games}</translation>
    </message>
    <message>
        <source>Brought back {games}</source>
        <translation>Recuperaste {games}</translation>
    </message>
    <message>
        <source>Exporting to {name}</source>
        <translation>Exportando a {name}</translation>
    </message>
    <message>
        <source>Exported {games}. Damaged, and left out: {left}</source>
        <translation>Exportaste {games}. Dañadas y omitidas: {left}</translation>
    </message>
    <message>
        <source>Exported {games}</source>
        <translation>Exportaste {games}</translation>
    </message>
    <message>
        <source>Wait for this to end, or cancel it: {work}</source>
        <translation>Espera a que esto termine, o cancélalo: {work}</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <translation>¿Eres {name}?</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Soy {name}</translation>
    </message>
    <message>
        <source>Games of {name}</source>
        <translation>Partidas de {name}</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>Comment on {move}</source>
        <translation>Comentar {move}</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} s</translation>
    </message>
    <message>
        <source>Type a move, such as {move} or g1f3</source>
        <translation>Escribe una jugada, como {move} o g1f3</translation>
    </message>
    <message>
        <source>The variation {move} is now the main line.</source>
        <translation>La variante {move} es ahora la línea principal.</translation>
    </message>
    <message>
        <source>Deleted from {move}</source>
        <translation>Se borró desde {move}</translation>
    </message>
    <message>
        <source>{result}  By the arbiter</source>
        <translation>{result}  Por decisión arbitral</translation>
    </message>
    <message>
        <source>A tag&apos;s name has only letters, digits and _, unlike “{name}”</source>
        <translation>El nombre de una etiqueta solo lleva letras, cifras y _, así que «{name}» no sirve</translation>
    </message>
    <message>
        <source>The game already has a tag {name}</source>
        <translation>La partida ya tiene una etiqueta {name}</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>“{text}” is not an address. One looks like 192.168.1.20:{port}</source>
        <translation>«{text}» no es una dirección. Debe ser como 192.168.1.20:{port}</translation>
    </message>
    <message>
        <source>Check that chessapp is allowed in System Settings ▸ Privacy &amp; Security ▸ Local Network</source>
        <translation>Comprueba que chessapp tenga permiso en Ajustes del Sistema ▸ Privacidad y seguridad ▸ Red local</translation>
    </message>
    <message>
        <source>{minutes:g} min + {seconds} s</source>
        <translation>{minutes:g} min + {seconds} s</translation>
    </message>
    <message>
        <source>{minutes:g} min</source>
        <translation>{minutes:g} min</translation>
    </message>
    <message>
        <source>No game can be hosted. {reason}</source>
        <translation>No se puede crear la partida. {reason}</translation>
    </message>
    <message>
        <source>Shown to the other player</source>
        <translation>Lo verá tu rival</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Is the game not in their list? {hint}</source>
        <translation>¿La partida no aparece en su lista? {hint}</translation>
    </message>
    <message>
        <source>Address: {addresses}</source>
        <translation>Dirección: {addresses}</translation>
    </message>
    <message>
        <source>Enter the {count} letters and digits that the host is shown</source>
        <translation>Escribe las {count} letras y cifras que ve el anfitrión</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Conectando con {address}…</translation>
    </message>
    <message>
        <source>Connected to {name}</source>
        <translation>En conexión con {name:el}</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name:El} se {name:p=fueron;fue}</translation>
    </message>
    <message>
        <source>Nobody can connect to {address}. {reason}. The game is kept.</source>
        <translation>Nadie puede conectarse a {address}. {reason}. La partida se conserva.</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Esperando a {name:el}</translation>
    </message>
    <message>
        <source>{name} has left the game</source>
        <translation>{name:El} {name:p=salieron;salió} de la partida</translation>
    </message>
    <message>
        <source>{name} closed chessapp</source>
        <translation>{name:El} {name:p=cerraron;cerró} chessapp</translation>
    </message>
    <message>
        <source>Connection to {name} lost</source>
        <translation>Se perdió la conexión con {name:el}</translation>
    </message>
    <message numerus="yes">
        <source>The game resumes by itself. After {count} seconds you can claim the win</source>
        <translation>
            <numerusform>La partida se reanuda sola. Tras {count} segundo podrás reclamar la victoria</numerusform>
            <numerusform>La partida se reanuda sola. Tras {count} segundos podrás reclamar la victoria</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is no longer connected. Host or join a new game from the Game menu</source>
        <translation>Ya no hay conexión con {name:el}. Crea otra partida o únete a una desde el menú Partida</translation>
    </message>
    <message>
        <source>No game can be hosted at {address}. {reason}</source>
        <translation>No se puede crear la partida en {address}. {reason}</translation>
    </message>
    <message>
        <source>Trying {address}</source>
        <translation>Probando {address}</translation>
    </message>
    <message>
        <source>The game could not be joined. {reason}</source>
        <translation>No fue posible unirse a la partida. {reason}</translation>
    </message>
</context>
<context>
    <name>new game</name>
    <message>
        <source>Rating: {rating}</source>
        <translation>Elo: {rating}</translation>
    </message>
    <message>
        <source>{side}&apos;s name</source>
        <translation>Nombre de {side:el}</translation>
    </message>
    <message>
        <source>{side}&apos;s handicap</source>
        <translation>Hándicap de {side:el}</translation>
    </message>
    <message numerus="yes">
        <source>A match of {count} games</source>
        <translation>
            <numerusform>Match a {count} partida</numerusform>
            <numerusform>Match a {count} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}&apos;s player</source>
        <translation>Jugador de {side:el}</translation>
    </message>
</context>
<context>
    <name>notation</name>
    <message>
        <source>{text} is ambiguous: more than one {piece} can go there ({origins})</source>
        <translation>La jugada {text} es ambigua: más de {piece:f=una;un} {piece} puede ir ahí ({origins})</translation>
    </message>
    <message>
        <source>{text!r} is not a move</source>
        <translation>{text!r} no es una jugada</translation>
    </message>
    <message>
        <source>No piece has the letter {letter}</source>
        <translation>Ninguna pieza lleva la letra {letter}</translation>
    </message>
    <message>
        <source>No {piece} can move to {square}</source>
        <translation>{piece:f=Ninguna;Ningún} {piece} puede ir a {square}</translation>
    </message>
    <message>
        <source>{text} is ambiguous: it could be {moves}</source>
        <translation>La jugada {text} es ambigua. Posibilidades: {moves}</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>No handicap</source>
        <translation>Sin hándicap</translation>
    </message>
    <message>
        <source>Without a pawn (pawn odds)</source>
        <translation>Con un peón de menos</translation>
    </message>
    <message>
        <source>Without a knight (knight odds)</source>
        <translation>Con un caballo de menos</translation>
    </message>
    <message>
        <source>Without a rook (rook odds)</source>
        <translation>Con una torre de menos</translation>
    </message>
    <message>
        <source>Without the queen (queen odds)</source>
        <translation>Sin la dama</translation>
    </message>
    <message>
        <source>With half the time (time odds)</source>
        <translation>Con la mitad del tiempo</translation>
    </message>
    <message>
        <source>With a fifth of the time (time odds)</source>
        <translation>Con la quinta parte del tiempo</translation>
    </message>
</context>
<context>
    <name>online</name>
    <message>
        <source>{site} did not give the games of {months}. Try again later</source>
        <translation>{site} no entregó las partidas de {months}. Inténtalo más tarde</translation>
    </message>
    <message>
        <source>{site} has no player called {name}</source>
        <translation>En {site} no hay ningún jugador llamado {name}</translation>
    </message>
    <message>
        <source>The reply from {site} was cut off, or is not a list of games</source>
        <translation>La respuesta de {site} se cortó, o no es una lista de partidas</translation>
    </message>
    <message>
        <source>{site} is getting too many requests. Try again later</source>
        <translation>{site} está recibiendo demasiadas solicitudes. Inténtalo más tarde</translation>
    </message>
    <message>
        <source>The connection to {site} failed: {cause}</source>
        <translation>Falló la conexión con {site}: {cause}</translation>
    </message>
    <message>
        <source>{site} answered with error {status}. Try again later</source>
        <translation>{site} respondió con el error {status}. Inténtalo más tarde</translation>
    </message>
    <message>
        <source>A reply from {site} is larger than the limit of {size} MB</source>
        <translation>Una respuesta de {site} supera el límite de {size} MB</translation>
    </message>
</context>
<context>
    <name>openings</name>
    <message>
        <source>Advance Variation</source>
        <translation>Variante del avance</translation>
    </message>
    <message>
        <source>Agincourt Defense</source>
        <translation>Defensa Agincourt</translation>
    </message>
    <message>
        <source>Alapin Variation</source>
        <translation>Variante Alapin</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Contragambito Albin</translation>
    </message>
    <message>
        <source>Alekhine Defense</source>
        <translation>Defensa Alekhine</translation>
    </message>
    <message>
        <source>Alekhine Variation</source>
        <translation>Variante Alekhine</translation>
    </message>
    <message>
        <source>Amar Opening</source>
        <translation>Apertura Amar</translation>
    </message>
    <message>
        <source>Amazon Attack</source>
        <translation>Ataque amazona</translation>
    </message>
    <message>
        <source>Amsterdam Attack</source>
        <translation>Ataque Ámsterdam</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Opening</source>
        <translation>Apertura Anderssen</translation>
    </message>
    <message>
        <source>Anglo-Indian Defense</source>
        <translation>Defensa angloindia</translation>
    </message>
    <message>
        <source>Anglo-Slav Variation</source>
        <translation>Variante angloeslava</translation>
    </message>
    <message>
        <source>Australian Defense</source>
        <translation>Defensa australiana</translation>
    </message>
    <message>
        <source>Austrian Attack</source>
        <translation>Ataque austriaco</translation>
    </message>
    <message>
        <source>Averbakh Variation</source>
        <translation>Variante Averbaj</translation>
    </message>
    <message>
        <source>Barnes Defense</source>
        <translation>Defensa Barnes</translation>
    </message>
    <message>
        <source>Barnes Opening</source>
        <translation>Apertura Barnes</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Gambito Benko</translation>
    </message>
    <message>
        <source>Benko Gambit Accepted</source>
        <translation>Gambito Benko aceptado</translation>
    </message>
    <message>
        <source>Benko Gambit Declined</source>
        <translation>Gambito Benko rehusado</translation>
    </message>
    <message>
        <source>Benoni Defense</source>
        <translation>Defensa Benoni</translation>
    </message>
    <message>
        <source>Berlin Defense</source>
        <translation>Defensa berlinesa</translation>
    </message>
    <message>
        <source>Bird Opening</source>
        <translation>Apertura Bird</translation>
    </message>
    <message>
        <source>Bishop&apos;s Gambit</source>
        <translation>Gambito de alfil</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Apertura de alfil</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit</source>
        <translation>Gambito Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Accepted</source>
        <translation>Gambito Blackmar-Diemer aceptado</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Declined</source>
        <translation>Gambito Blackmar-Diemer rehusado</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit</source>
        <translation>Contragambito Blumenfeld</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit Accepted</source>
        <translation>Contragambito Blumenfeld aceptado</translation>
    </message>
    <message>
        <source>Bogo-Indian Defense</source>
        <translation>Defensa bogoindia</translation>
    </message>
    <message>
        <source>Bogoljubow Defense</source>
        <translation>Defensa Bogoljubow</translation>
    </message>
    <message>
        <source>Bogoljubow Variation</source>
        <translation>Variante Bogoljubow</translation>
    </message>
    <message>
        <source>Bongcloud Attack</source>
        <translation>Ataque Bongcloud</translation>
    </message>
    <message>
        <source>Borg Defense</source>
        <translation>Defensa Borg</translation>
    </message>
    <message>
        <source>Botvinnik Variation</source>
        <translation>Variante Botvinnik</translation>
    </message>
    <message>
        <source>Budapest Defense</source>
        <translation>Defensa Budapest</translation>
    </message>
    <message>
        <source>Canard Opening</source>
        <translation>Apertura Canard</translation>
    </message>
    <message>
        <source>Capablanca Variation</source>
        <translation>Variante Capablanca</translation>
    </message>
    <message>
        <source>Caro-Kann Defense</source>
        <translation>Defensa Caro-Kann</translation>
    </message>
    <message>
        <source>Carr Defense</source>
        <translation>Defensa Carr</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Apertura catalana</translation>
    </message>
    <message>
        <source>Center Game</source>
        <translation>Apertura del centro</translation>
    </message>
    <message>
        <source>Center Game Accepted</source>
        <translation>Apertura del centro aceptada</translation>
    </message>
    <message>
        <source>Central Variation</source>
        <translation>Variante central</translation>
    </message>
    <message>
        <source>Chigorin Defense</source>
        <translation>Defensa Chigorin</translation>
    </message>
    <message>
        <source>Chigorin Variation</source>
        <translation>Variante Chigorin</translation>
    </message>
    <message>
        <source>Classical Attack</source>
        <translation>Ataque clásico</translation>
    </message>
    <message>
        <source>Classical Defense</source>
        <translation>Defensa clásica</translation>
    </message>
    <message>
        <source>Classical Variation</source>
        <translation>Variante clásica</translation>
    </message>
    <message>
        <source>Clemenz Opening</source>
        <translation>Apertura Clemenz</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>Closed Variation</source>
        <translation>Variante cerrada</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Czech Defense</source>
        <translation>Defensa checa</translation>
    </message>
    <message>
        <source>Czech Variation</source>
        <translation>Variante checa</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Gambito danés</translation>
    </message>
    <message>
        <source>Danish Gambit Accepted</source>
        <translation>Gambito danés aceptado</translation>
    </message>
    <message>
        <source>Danish Gambit Declined</source>
        <translation>Gambito danés rehusado</translation>
    </message>
    <message>
        <source>Dragon Variation</source>
        <translation>Variante del dragón</translation>
    </message>
    <message>
        <source>Dresden Opening</source>
        <translation>Apertura de Dresde</translation>
    </message>
    <message>
        <source>Duras Gambit</source>
        <translation>Gambito Duras</translation>
    </message>
    <message>
        <source>Dutch Defense</source>
        <translation>Defensa holandesa</translation>
    </message>
    <message>
        <source>Döry Defense</source>
        <translation>Defensa Döry</translation>
    </message>
    <message>
        <source>East Indian Defense</source>
        <translation>Defensa india oriental</translation>
    </message>
    <message>
        <source>Elephant Gambit</source>
        <translation>Gambito elefante</translation>
    </message>
    <message>
        <source>English Defense</source>
        <translation>Defensa inglesa</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Apertura inglesa</translation>
    </message>
    <message>
        <source>English Orangutan</source>
        <translation>Orangután inglesa</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Gambito Englund</translation>
    </message>
    <message>
        <source>Englund Gambit Declined</source>
        <translation>Gambito Englund rehusado</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Gambito Evans</translation>
    </message>
    <message>
        <source>Evans Gambit Declined</source>
        <translation>Gambito Evans rehusado</translation>
    </message>
    <message>
        <source>Exchange Variation</source>
        <translation>Variante del cambio</translation>
    </message>
    <message>
        <source>Falkbeer Countergambit</source>
        <translation>Contragambito Falkbeer</translation>
    </message>
    <message>
        <source>Fianchetto Defense</source>
        <translation>Defensa del fianchetto</translation>
    </message>
    <message>
        <source>Fianchetto Line</source>
        <translation>Línea del fianchetto</translation>
    </message>
    <message>
        <source>Fianchetto Variation</source>
        <translation>Variante del fianchetto</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formación</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Apertura de los cuatro caballos</translation>
    </message>
    <message>
        <source>Four Knights Variation</source>
        <translation>Variante de los cuatro caballos</translation>
    </message>
    <message>
        <source>Four Pawns Attack</source>
        <translation>Ataque de los cuatro peones</translation>
    </message>
    <message>
        <source>French Defense</source>
        <translation>Defensa francesa</translation>
    </message>
    <message>
        <source>Fried Fox Defense</source>
        <translation>Defensa Fried Fox</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco pianissimo</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco piano</translation>
    </message>
    <message>
        <source>Global Opening</source>
        <translation>Apertura global</translation>
    </message>
    <message>
        <source>Goldsmith Defense</source>
        <translation>Defensa Goldsmith</translation>
    </message>
    <message>
        <source>Greco Gambit</source>
        <translation>Gambito Greco</translation>
    </message>
    <message>
        <source>Grob Opening</source>
        <translation>Apertura Grob</translation>
    </message>
    <message>
        <source>Grünfeld Defense</source>
        <translation>Defensa Grünfeld</translation>
    </message>
    <message>
        <source>Gunderam Defense</source>
        <translation>Defensa Gunderam</translation>
    </message>
    <message>
        <source>Hippopotamus Defense</source>
        <translation>Defensa hipopótamo</translation>
    </message>
    <message>
        <source>Horwitz Defense</source>
        <translation>Defensa Horwitz</translation>
    </message>
    <message>
        <source>Hungarian Opening</source>
        <translation>Apertura húngara</translation>
    </message>
    <message>
        <source>Indian Defense</source>
        <translation>Defensa india</translation>
    </message>
    <message>
        <source>Irish Gambit</source>
        <translation>Gambito irlandés</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Apertura italiana</translation>
    </message>
    <message>
        <source>Janowski Variation</source>
        <translation>Variante Janowski</translation>
    </message>
    <message>
        <source>Kan Variation</source>
        <translation>Variante Kan</translation>
    </message>
    <message>
        <source>Kangaroo Defense</source>
        <translation>Defensa canguro</translation>
    </message>
    <message>
        <source>Kasparov-Petrosian Variation</source>
        <translation>Variante Kaspárov-Petrosián</translation>
    </message>
    <message>
        <source>Kennedy Variation</source>
        <translation>Variante Kennedy</translation>
    </message>
    <message>
        <source>Keres Variation</source>
        <translation>Variante Keres</translation>
    </message>
    <message>
        <source>Kieseritzky Gambit</source>
        <translation>Gambito Kieseritzky</translation>
    </message>
    <message>
        <source>King&apos;s English Variation</source>
        <translation>Variante inglesa de rey</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambito de rey</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Accepted</source>
        <translation>Gambito de rey aceptado</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Declined</source>
        <translation>Gambito de rey rehusado</translation>
    </message>
    <message>
        <source>King&apos;s Indian Attack</source>
        <translation>Ataque indio de rey</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defense</source>
        <translation>Defensa india de rey</translation>
    </message>
    <message>
        <source>King&apos;s Knight Opening</source>
        <translation>Apertura del caballo de rey</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Game</source>
        <translation>Partida de peón de rey</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Line</source>
        <translation>Línea de peón de rey</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Apertura de peón de rey</translation>
    </message>
    <message>
        <source>Kádas Opening</source>
        <translation>Apertura Kádas</translation>
    </message>
    <message>
        <source>Lasker Simul Special</source>
        <translation>Especial de simultáneas de Lasker</translation>
    </message>
    <message>
        <source>Lasker Variation</source>
        <translation>Variante Lasker</translation>
    </message>
    <message>
        <source>Lasker-Pelikan Variation</source>
        <translation>Variante Lasker-Pelikan</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Gambito letón</translation>
    </message>
    <message>
        <source>Latvian Gambit Accepted</source>
        <translation>Gambito letón aceptado</translation>
    </message>
    <message>
        <source>Lemming Defense</source>
        <translation>Defensa Lemming</translation>
    </message>
    <message>
        <source>Leningrad Variation</source>
        <translation>Variante Leningrado</translation>
    </message>
    <message>
        <source>Lion Defense</source>
        <translation>Defensa del león</translation>
    </message>
    <message>
        <source>Lion Variation</source>
        <translation>Variante del león</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Sistema Londres</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>Línea principal</translation>
    </message>
    <message>
        <source>Marienbad System</source>
        <translation>Sistema Marienbad</translation>
    </message>
    <message>
        <source>Marshall Attack</source>
        <translation>Ataque Marshall</translation>
    </message>
    <message>
        <source>Marshall Gambit</source>
        <translation>Gambito Marshall</translation>
    </message>
    <message>
        <source>Maróczy Bind</source>
        <translation>Muro de Maróczy</translation>
    </message>
    <message>
        <source>McCutcheon Variation</source>
        <translation>Variante McCutcheon</translation>
    </message>
    <message>
        <source>Meran Variation</source>
        <translation>Variante Merano</translation>
    </message>
    <message>
        <source>Mexican Defense</source>
        <translation>Defensa mexicana</translation>
    </message>
    <message>
        <source>Mieses Opening</source>
        <translation>Apertura Mieses</translation>
    </message>
    <message>
        <source>Mikenas Defense</source>
        <translation>Defensa Mikenas</translation>
    </message>
    <message>
        <source>Modern Attack</source>
        <translation>Ataque moderno</translation>
    </message>
    <message>
        <source>Modern Defense</source>
        <translation>Defensa moderna</translation>
    </message>
    <message>
        <source>Modern Line</source>
        <translation>Línea moderna</translation>
    </message>
    <message>
        <source>Modern Steinitz Defense</source>
        <translation>Defensa Steinitz diferida</translation>
    </message>
    <message>
        <source>Modern Variation</source>
        <translation>Variante moderna</translation>
    </message>
    <message>
        <source>Montevideo Defense</source>
        <translation>Defensa Montevideo</translation>
    </message>
    <message>
        <source>Morphy Defense</source>
        <translation>Defensa Morphy</translation>
    </message>
    <message>
        <source>Najdorf Variation</source>
        <translation>Variante Najdorf</translation>
    </message>
    <message>
        <source>Neo-Grünfeld Defense</source>
        <translation>Defensa neo-Grünfeld</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defense</source>
        <translation>Defensa nimzoindia</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Ataque Nimzo-Larsen</translation>
    </message>
    <message>
        <source>Nimzowitsch Defense</source>
        <translation>Defensa Nimzowitsch</translation>
    </message>
    <message>
        <source>Nimzowitsch Variation</source>
        <translation>Variante Nimzowitsch</translation>
    </message>
    <message>
        <source>Normal Variation</source>
        <translation>Variante normal</translation>
    </message>
    <message>
        <source>Nyezhmetdinov-Rossolimo Attack</source>
        <translation>Ataque Nezhmetdínov-Rossolimo</translation>
    </message>
    <message>
        <source>O&apos;Kelly Variation</source>
        <translation>Variante O&apos;Kelly</translation>
    </message>
    <message>
        <source>Old Indian Defense</source>
        <translation>Defensa india antigua</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Open Defense</source>
        <translation>Defensa abierta</translation>
    </message>
    <message>
        <source>Orthodox Defense</source>
        <translation>Defensa ortodoxa</translation>
    </message>
    <message>
        <source>Orthodox Variation</source>
        <translation>Variante ortodoxa</translation>
    </message>
    <message>
        <source>Owen Defense</source>
        <translation>Defensa Owen</translation>
    </message>
    <message>
        <source>Paleface Attack</source>
        <translation>Ataque Paleface</translation>
    </message>
    <message>
        <source>Panov Attack</source>
        <translation>Ataque Panov</translation>
    </message>
    <message>
        <source>Paulsen Variation</source>
        <translation>Variante Paulsen</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defense</source>
        <translation>Defensa Petrov</translation>
    </message>
    <message>
        <source>Philidor Defense</source>
        <translation>Defensa Philidor</translation>
    </message>
    <message>
        <source>Pirc Defense</source>
        <translation>Defensa Pirc</translation>
    </message>
    <message>
        <source>Poisoned Pawn Variation</source>
        <translation>Variante del peón envenenado</translation>
    </message>
    <message>
        <source>Polerio Defense</source>
        <translation>Defensa Polerio</translation>
    </message>
    <message>
        <source>Polish Defense</source>
        <translation>Defensa polaca</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Apertura polaca</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Apertura Ponziani</translation>
    </message>
    <message>
        <source>Portuguese Gambit</source>
        <translation>Gambito portugués</translation>
    </message>
    <message>
        <source>Portuguese Opening</source>
        <translation>Apertura portuguesa</translation>
    </message>
    <message>
        <source>Positional Variation</source>
        <translation>Variante posicional</translation>
    </message>
    <message>
        <source>Pseudo Queen&apos;s Indian Defense</source>
        <translation>Defensa seudoindia de dama</translation>
    </message>
    <message>
        <source>Pterodactyl Defense</source>
        <translation>Defensa pterodáctilo</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambito de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambito de dama aceptado</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambito de dama rehusado</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Accelerated</source>
        <translation>India de dama acelerada</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defense</source>
        <translation>Defensa india de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Peón de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Game</source>
        <translation>Apertura de peón de dama</translation>
    </message>
    <message>
        <source>Quiet Variation</source>
        <translation>Variante tranquila</translation>
    </message>
    <message>
        <source>Rapport-Jobava System</source>
        <translation>Sistema Rapport-Jobava</translation>
    </message>
    <message>
        <source>Rat Defense</source>
        <translation>Defensa de la rata</translation>
    </message>
    <message>
        <source>Retreat Variation</source>
        <translation>Variante de la retirada</translation>
    </message>
    <message>
        <source>Richter-Rauzer Variation</source>
        <translation>Variante Richter-Rauzer</translation>
    </message>
    <message>
        <source>Richter-Veresov Attack</source>
        <translation>Ataque Richter-Veresov</translation>
    </message>
    <message>
        <source>Robatsch Defense</source>
        <translation>Defensa Robatsch</translation>
    </message>
    <message>
        <source>Rubinstein Opening</source>
        <translation>Apertura Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein System</source>
        <translation>Sistema Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein Variation</source>
        <translation>Variante Rubinstein</translation>
    </message>
    <message>
        <source>Russian Variation</source>
        <translation>Variante rusa</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Apertura española</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Apertura Réti</translation>
    </message>
    <message>
        <source>Saragossa Opening</source>
        <translation>Apertura Zaragoza</translation>
    </message>
    <message>
        <source>Scandinavian Defense</source>
        <translation>Defensa escandinava</translation>
    </message>
    <message>
        <source>Scandinavian Variation</source>
        <translation>Variante escandinava</translation>
    </message>
    <message>
        <source>Scheveningen Variation</source>
        <translation>Variante Scheveningen</translation>
    </message>
    <message>
        <source>Schliemann Defense</source>
        <translation>Defensa Schliemann</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Gambito escocés</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Apertura escocesa</translation>
    </message>
    <message>
        <source>Semi-Slav Defense</source>
        <translation>Defensa semieslava</translation>
    </message>
    <message>
        <source>Semi-Slav Defense Accepted</source>
        <translation>Defensa semieslava aceptada</translation>
    </message>
    <message>
        <source>Semi-Tarrasch Defense</source>
        <translation>Defensa semi-Tarrasch</translation>
    </message>
    <message>
        <source>Sicilian Defense</source>
        <translation>Defensa siciliana</translation>
    </message>
    <message>
        <source>Slav Defense</source>
        <translation>Defensa eslava</translation>
    </message>
    <message>
        <source>Slav Indian</source>
        <translation>India eslava</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit Accepted</source>
        <translation>Gambito Smith-Morra aceptado</translation>
    </message>
    <message>
        <source>Smyslov Variation</source>
        <translation>Variante Smyslov</translation>
    </message>
    <message>
        <source>Sodium Attack</source>
        <translation>Ataque del sodio</translation>
    </message>
    <message>
        <source>Spanish Variation</source>
        <translation>Variante española</translation>
    </message>
    <message>
        <source>Spassky Variation</source>
        <translation>Variante Spassky</translation>
    </message>
    <message>
        <source>Spielmann Variation</source>
        <translation>Variante Spielmann</translation>
    </message>
    <message>
        <source>St. George Defense</source>
        <translation>Defensa San Jorge</translation>
    </message>
    <message>
        <source>St. Petersburg Variation</source>
        <translation>Variante San Petersburgo</translation>
    </message>
    <message>
        <source>Stanley Variation</source>
        <translation>Variante Stanley</translation>
    </message>
    <message>
        <source>Staunton Gambit</source>
        <translation>Gambito Staunton</translation>
    </message>
    <message>
        <source>Steinitz Variation</source>
        <translation>Variante Steinitz</translation>
    </message>
    <message>
        <source>Stonewall Variation</source>
        <translation>Variante del muro de piedra</translation>
    </message>
    <message>
        <source>Symmetrical Variation</source>
        <translation>Variante simétrica</translation>
    </message>
    <message>
        <source>Sämisch Variation</source>
        <translation>Variante Sämisch</translation>
    </message>
    <message>
        <source>Taimanov Variation</source>
        <translation>Variante Taimanov</translation>
    </message>
    <message>
        <source>Tarrasch Defense</source>
        <translation>Defensa Tarrasch</translation>
    </message>
    <message>
        <source>Tarrasch Variation</source>
        <translation>Variante Tarrasch</translation>
    </message>
    <message>
        <source>Tartakower Variation</source>
        <translation>Variante Tartakower</translation>
    </message>
    <message>
        <source>Three Knights Opening</source>
        <translation>Apertura de los tres caballos</translation>
    </message>
    <message>
        <source>Three Knights Variation</source>
        <translation>Variante de los tres caballos</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Ataque Torre</translation>
    </message>
    <message>
        <source>Traditional Variation</source>
        <translation>Variante tradicional</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Two Knights Defense</source>
        <translation>Defensa de los dos caballos</translation>
    </message>
    <message>
        <source>Two Knights Variation</source>
        <translation>Variante de los dos caballos</translation>
    </message>
    <message>
        <source>Valencia Opening</source>
        <translation>Apertura Valencia</translation>
    </message>
    <message>
        <source>Van Geet Opening</source>
        <translation>Apertura Van Geet</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs Opening</source>
        <translation>Apertura Van&apos;t Kruijs</translation>
    </message>
    <message>
        <source>Vienna Gambit</source>
        <translation>Gambito vienés</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Apertura vienesa</translation>
    </message>
    <message>
        <source>Vulture Defense</source>
        <translation>Defensa del buitre</translation>
    </message>
    <message>
        <source>Wade Defense</source>
        <translation>Defensa Wade</translation>
    </message>
    <message>
        <source>Ware Defense</source>
        <translation>Defensa Ware</translation>
    </message>
    <message>
        <source>Ware Opening</source>
        <translation>Apertura Ware</translation>
    </message>
    <message>
        <source>Winawer Variation</source>
        <translation>Variante Winawer</translation>
    </message>
    <message>
        <source>Wing Gambit</source>
        <translation>Gambito del ala</translation>
    </message>
    <message>
        <source>Yugoslav Attack</source>
        <translation>Ataque yugoslavo</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein System</source>
        <translation>Sistema Yusupov-Rubinstein</translation>
    </message>
    <message>
        <source>Zaire Defense</source>
        <translation>Defensa Zaire</translation>
    </message>
    <message>
        <source>Zilbermints Gambit</source>
        <translation>Gambito Zilbermints</translation>
    </message>
    <message>
        <source>Zukertort Defense</source>
        <translation>Defensa Zukertort</translation>
    </message>
    <message>
        <source>Zukertort Opening</source>
        <translation>Apertura Zukertort</translation>
    </message>
    <message>
        <source>with Max Lange Defense</source>
        <translation>con defensa Max Lange</translation>
    </message>
</context>
<context>
    <name>opponents</name>
    <message>
        <source>Gives pieces away, and often forgets to take yours</source>
        <translation>Regala piezas, y a menudo olvida capturar las tuyas</translation>
    </message>
    <message>
        <source>Likes to take things, and seldom sees your threats</source>
        <translation>Le gusta capturar, y rara vez ve tus amenazas</translation>
    </message>
    <message>
        <source>Attacks early, and leaves pieces unguarded</source>
        <translation>Ataca pronto y deja piezas sin defender</translation>
    </message>
    <message>
        <source>Gets the pieces out, but still drops one now and then</source>
        <translation>Desarrolla sus piezas, pero aún pierde alguna de vez en cuando</translation>
    </message>
    <message>
        <source>Sees simple threats, and falls for forks and pins</source>
        <translation>Ve las amenazas simples, pero cae en ataques dobles y clavadas</translation>
    </message>
    <message>
        <source>Plays sensible moves until the position gets sharp</source>
        <translation>Juega con sensatez hasta que la posición se complica</translation>
    </message>
    <message>
        <source>Punishes loose pieces, but can be outplayed slowly</source>
        <translation>Castiga las piezas indefensas, pero cede ante un juego paciente</translation>
    </message>
    <message>
        <source>Spots short combinations, and misses longer ones</source>
        <translation>Ve las combinaciones cortas, pero no las largas</translation>
    </message>
    <message>
        <source>Knows the openings and plays soundly, with the odd slip</source>
        <translation>Conoce las aperturas y juega con solidez, salvo algún descuido</translation>
    </message>
    <message>
        <source>Presses small advantages, and seldom lets one go</source>
        <translation>Exprime las pequeñas ventajas, y rara vez las deja escapar</translation>
    </message>
    <message>
        <source>Sharp in tactics, and gives almost nothing away</source>
        <translation>Domina la táctica y no regala casi nada</translation>
    </message>
    <message>
        <source>The engine at full strength: it plays as well as it can</source>
        <translation>El motor a plena potencia: juega lo mejor que sabe</translation>
    </message>
    <message>
        <source>Another chess program on this computer</source>
        <translation>Otro programa de ajedrez de este equipo</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
</context>
<context>
    <name>pgn</name>
    <message>
        <source>This is not PGN: it holds binary data</source>
        <translation>Esto no es PGN: contiene datos binarios</translation>
    </message>
    <message>
        <source>This is not PGN: its format is {name}</source>
        <translation>Esto no es PGN: su formato es {name}</translation>
    </message>
    <message>
        <source>With small piece letters this could be the pawn or {other}</source>
        <translation>Con las piezas en minúscula, podría ser el peón o {other}</translation>
    </message>
    <message>
        <source>The piece letters of this game ({letters}) do not show which piece {letter} is</source>
        <translation>Las letras de las piezas de esta partida ({letters}) no aclaran qué pieza es {letter}</translation>
    </message>
    <message>
        <source>A variation is never closed</source>
        <translation>Una variante queda sin cerrar</translation>
    </message>
    <message>
        <source>This bracket closes no variation</source>
        <translation>Este paréntesis no cierra ninguna variante</translation>
    </message>
    <message>
        <source>A side that is in check cannot pass</source>
        <translation>Un bando en jaque no puede pasar</translation>
    </message>
    <message>
        <source>A game may have at most {count} moves</source>
        <translation>Una partida puede tener como máximo {count} jugadas</translation>
    </message>
    <message>
        <source>Black&apos;s move before this one is missing</source>
        <translation>Falta la jugada de las negras anterior a esta</translation>
    </message>
    <message>
        <source>A comment is never closed</source>
        <translation>Un comentario queda sin cerrar</translation>
    </message>
    <message>
        <source>The moves after &quot;;&quot; were kept as a comment, since that is what &quot;;&quot; begins</source>
        <translation>Las jugadas tras &quot;;&quot; se conservaron como comentario, pues eso es lo que inicia &quot;;&quot;</translation>
    </message>
    <message>
        <source>This is not a move</source>
        <translation>Esto no es una jugada</translation>
    </message>
    <message>
        <source>A comment is never opened</source>
        <translation>Se cierra un comentario que no se abrió</translation>
    </message>
    <message>
        <source>Variations may be nested at most {depth} deep</source>
        <translation>Las variantes admiten como máximo {depth} niveles</translation>
    </message>
    <message>
        <source>A variation comes before the first move</source>
        <translation>Hay una variante antes de la primera jugada</translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation>Sin leer: {text}</translation>
    </message>
    <message>
        <source>A move follows the result</source>
        <translation>Hay una jugada después del resultado</translation>
    </message>
    <message>
        <source>Best move: {value}.</source>
        <translation>Mejor jugada: {value}.</translation>
    </message>
    <message>
        <source>Avoid: {value}.</source>
        <translation>Evita: {value}.</translation>
    </message>
    <message>
        <source>Mate in {value}.</source>
        <translation>Mate en {value}.</translation>
    </message>
    <message>
        <source>Game {game}, line {line}</source>
        <translation>Partida {game}, línea {line}</translation>
    </message>
    <message>
        <source>The Result tag says {tagged}, but the moves end with {written}</source>
        <translation>La etiqueta Result dice {tagged}, pero las jugadas terminan con {written}</translation>
    </message>
    <message>
        <source>The games that follow are in another encoding, and were not read</source>
        <translation>Las partidas siguientes tienen otra codificación y no se leyeron</translation>
    </message>
    <message>
        <source>This is not PGN: it has neither tags nor moves</source>
        <translation>Esto no es PGN: no tiene etiquetas ni jugadas</translation>
    </message>
    <message>
        <source>Line {line}: this is not PGN, or one game is larger than {size} MB</source>
        <translation>Línea {line}: esto no es PGN, o una partida ocupa más de {size} MB</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>No se admite la modalidad {name!r}</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>oso</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>león</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüino</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>koala</source>
        <translation>koala</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
</context>
<context>
    <name>pieces</name>
    <message>
        <source>K Q R B N C</source>
        <extracomment>King, queen, rook, bishop, knight and chancellor, as moves are written. All must differ.</extracomment>
        <translation>R D T A C E</translation>
    </message>
    <message>
        <source>piece</source>
        <comment>a bishop or a knight</comment>
        <translation>pieza menor | pl: piezas menores | un: una pieza menor | gender: f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey | pl: reyes | un: el rey | gender: m</translation>
    </message>
    <message>
        <source>A king moves one square at a time</source>
        <translation>El rey se mueve de casilla en casilla</translation>
    </message>
    <message>
        <source>A king moves one square, in any direction</source>
        <translation>El rey se mueve una sola casilla, en cualquier dirección</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama | pl: damas | un: la dama | gender: f</translation>
    </message>
    <message>
        <source>A queen moves along a rank, a file or a diagonal</source>
        <translation>La dama se mueve por filas, columnas y diagonales</translation>
    </message>
    <message>
        <source>A queen moves in any straight line: up, down, sideways or diagonally</source>
        <translation>La dama se mueve en línea recta: hacia arriba, hacia abajo, de lado o en diagonal</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre | pl: torres | un: una torre | gender: f</translation>
    </message>
    <message>
        <source>A rook moves along a rank or a file</source>
        <translation>La torre se mueve por filas y columnas</translation>
    </message>
    <message>
        <source>A rook moves in a straight line: up, down or sideways</source>
        <translation>La torre se mueve en línea recta: hacia arriba, hacia abajo o de lado</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil | pl: alfiles | un: un alfil | gender: m</translation>
    </message>
    <message>
        <source>A bishop moves along a diagonal</source>
        <translation>El alfil se mueve por las diagonales</translation>
    </message>
    <message>
        <source>A bishop moves diagonally, so it keeps to squares of one colour</source>
        <translation>El alfil se mueve en diagonal, así que siempre va por casillas del mismo color</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo | pl: caballos | un: un caballo | gender: m</translation>
    </message>
    <message>
        <source>A knight jumps two squares one way and one to the side</source>
        <translation>El caballo salta dos casillas en una dirección y una hacia un lado</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>emperatriz | pl: emperatrices | un: la emperatriz | gender: f</translation>
    </message>
    <message>
        <source>A chancellor moves as a rook or as a knight</source>
        <translation>La emperatriz se mueve como una torre o como un caballo</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón | pl: peones | un: un peón | gender: m</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two on its first move</source>
        <translation>El peón avanza una casilla, o dos en su primera jugada</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{engine} was stopped while it was loading</source>
        <translation>{engine} se detuvo mientras se cargaba</translation>
    </message>
    <message>
        <source>Undone: {edit}</source>
        <translation>Cambio deshecho: {edit}</translation>
    </message>
    <message>
        <source>Redone: {edit}</source>
        <translation>Cambio rehecho: {edit}</translation>
    </message>
    <message>
        <source>Check! {side} to move</source>
        <translation>¡Jaque! {side:p=Juegan;Juega} {side:el}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>{side:p=Juegan;Juega} {side:el}</translation>
    </message>
    <message>
        <source>{side} is checkmated</source>
        <translation>Jaque mate a {side:el}</translation>
    </message>
    <message>
        <source>Looking back. {status}</source>
        <translation>Posición anterior. {status}</translation>
    </message>
    <message>
        <source>Paused. {status}</source>
        <translation>En pausa. {status}</translation>
    </message>
    <message>
        <source>{status}. {cause}: a draw can be claimed</source>
        <translation>{status}. {cause}: se pueden reclamar tablas</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} se está cargando…</translation>
    </message>
    <message>
        <source>{move} was a blunder</source>
        <translation>{move} fue un error grave</translation>
    </message>
    <message>
        <source>The coach missed that move. {reason}</source>
        <translation>El entrenador no pudo ver esa jugada. {reason}</translation>
    </message>
    <message>
        <source>After game {number} of {length}</source>
        <translation>Tras la partida {number} de {length}</translation>
    </message>
    <message>
        <source>Game {number} of {length}</source>
        <translation>Partida {number} de {length}</translation>
    </message>
    <message>
        <source>Does {name} resign?</source>
        <translation>¿{name:p=Abandonan;Abandona} {name:el}?</translation>
    </message>
    <message>
        <source>{name} declined the draw</source>
        <translation>{name:El} {name:p=rechazaron;rechazó} las tablas</translation>
    </message>
    <message>
        <source>{name} declined the takeback</source>
        <translation>{name:El} no {name:p=aceptaron;aceptó} deshacer la jugada</translation>
    </message>
    <message>
        <source>{name} declined the rematch</source>
        <translation>{name:El} {name:p=rechazaron;rechazó} la revancha</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Esperando a {name:el}</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name:El} {name:p=ofrecen;ofrece} tablas</translation>
    </message>
    <message>
        <source>{name} asks to take back a move</source>
        <translation>{name:El} {name:p=piden;pide} deshacer una jugada</translation>
    </message>
    <message>
        <source>{name} offers a rematch</source>
        <translation>{name:El} {name:p=ofrecen;ofrece} la revancha</translation>
    </message>
    <message>
        <source>It is not over, and {name} can claim the win if you leave.</source>
        <translation>No ha terminado, y {name:el} {name:p=pueden;puede} reclamar la victoria si sales.</translation>
    </message>
    <message>
        <source>{reason}. The game is kept.</source>
        <translation>{reason}. La partida se conserva.</translation>
    </message>
    <message>
        <source>Hint: move {piece} to {square} ({move})</source>
        <translation>Pista: mueve {piece} a {square} ({move})</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>It is larger than the limit of {size} GB</source>
        <translation>Supera el límite de {size} GB</translation>
    </message>
    <message>
        <source>There are no puzzles of this kind.</source>
        <translation>No hay problemas de este tipo.</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Problemas variados</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>You have done today&apos;s practice. Go on if you like.</source>
        <translation>Ya hiciste la práctica de hoy. Sigue si quieres.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} puzzles done.</source>
        <translation>
            <numerusform>Llevas {done} de {count} problema.</numerusform>
            <numerusform>Llevas {done} de {count} problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed {times} {things} in your last game.</source>
        <translation>{things:Nom} que no viste en tu última partida: {times}.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {times} {things} in your last {count} games.</source>
        <translation>
            <numerusform>{things:Nom} que no viste en {count} partida reciente: {times}.</numerusform>
            <numerusform>{things:Nom} que no viste en tus últimas {count} partidas: {times}.</numerusform>
        </translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Review a game of yours, and its mistakes come here as cards.</source>
        <translation>Revisa una partida tuya, y sus errores aparecerán aquí como tarjetas.</translation>
    </message>
    <message numerus="yes">
        <source>1 mistake to practise. | {count} mistakes to practise.</source>
        <translation>
            <numerusform>{count} error para practicar.</numerusform>
            <numerusform>{count} errores para practicar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been through all your cards.</source>
        <translation>Ya repasaste todas tus tarjetas.</translation>
    </message>
    <message>
        <source>You have no cards yet.</source>
        <translation>Aún no tienes tarjetas.</translation>
    </message>
    <message numerus="yes">
        <source>{tried} of {count} positions begun.</source>
        <translation>
            <numerusform>Empezaste {tried} de {count} posición.</numerusform>
            <numerusform>Empezaste {tried} de {count} posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all for now. Each position comes back in Today when it is due.</source>
        <translation>Es todo por ahora. Cada posición volverá en Hoy cuando toque repasarla.</translation>
    </message>
    <message>
        <source>Exercise {number} of {count}.</source>
        <translation>Ejercicio {number} de {count}.</translation>
    </message>
    <message>
        <source>{solved} of {count} solved at the first try.</source>
        <translation>Resueltos al primer intento: {solved} de {count}.</translation>
    </message>
    <message>
        <source>That was the last exercise of this file.</source>
        <translation>Ese era el último ejercicio de este archivo.</translation>
    </message>
    <message numerus="yes">
        <source>1 card is due. | {count} cards are due.</source>
        <translation>
            <numerusform>Hay {count} tarjeta pendiente.</numerusform>
            <numerusform>Hay {count} tarjetas pendientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat, so it is not rated. You have seen all the others.</source>
        <translation>Es repetido, así que no puntúa. Ya viste todos los demás.</translation>
    </message>
    <message>
        <source>Puzzle rated {rating}</source>
        <translation>Problema de Elo {rating}</translation>
    </message>
    <message>
        <source>This card comes back tomorrow.</source>
        <translation>Esta tarjeta volverá mañana.</translation>
    </message>
    <message numerus="yes">
        <source>This card comes back in {count} days.</source>
        <translation>
            <numerusform>Esta tarjeta volverá en {count} día.</numerusform>
            <numerusform>Esta tarjeta volverá en {count} días.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat from your game {game}.</source>
        <translation>Un repaso de tu partida {game}.</translation>
    </message>
    <message>
        <source>A new position from your repertoire.</source>
        <translation>Una posición nueva de tu repertorio.</translation>
    </message>
    <message>
        <source>A repeat from your repertoire.</source>
        <translation>Un repaso de tu repertorio.</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message>
        <source>It has more than the limit of {count} million puzzles</source>
        <translation>Supera el límite de {count} millones de problemas</translation>
    </message>
    <message>
        <source>It has no column {name}</source>
        <translation>Le falta la columna {name}</translation>
    </message>
    <message>
        <source>It is not a table of puzzles. That has the columns {columns}</source>
        <translation>No es una tabla de problemas, que debe tener las columnas {columns}</translation>
    </message>
    <message>
        <source>It holds no puzzles: no line has an id, a FEN, moves and a rating</source>
        <translation>No contiene problemas: ninguna línea tiene id, FEN, jugadas y Elo</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>récord: {count}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>Importando {name}</translation>
    </message>
    <message>
        <source>{name} cannot be imported.</source>
        <translation>No se puede importar {name}.</translation>
    </message>
    <message>
        <source>Puzzles imported: {count:,}.</source>
        <translation>Problemas importados: {count:,}.</translation>
    </message>
    <message>
        <source>Lines that held no puzzle: {count:,}, the first of them line {line}.</source>
        <translation>Líneas sin ningún problema: {count:,}; la primera es la línea {line}.</translation>
    </message>
    <message>
        <source>{name} cannot be opened as puzzles.</source>
        <translation>No se puede abrir {name} como problemas.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a repertoire.</source>
        <translation>No se puede leer {name} como repertorio.</translation>
    </message>
    <message>
        <source>Game {number} has no solution to find.</source>
        <translation>La partida {number} no tiene ninguna solución que buscar.</translation>
    </message>
    <message>
        <source>Games left out: {count}</source>
        <translation>Partidas omitidas: {count}</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>Leyendo {name}</translation>
    </message>
    <message numerus="yes">
        <source>1 puzzle | {count:,} puzzles</source>
        <translation>
            <numerusform>{count:,} problema</numerusform>
            <numerusform>{count:,} problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Tu Elo: {rating}</translation>
    </message>
</context>
<context>
    <name>ratings</name>
    <message>
        <source>about {rating}</source>
        <translation>aprox. {rating}</translation>
    </message>
    <message>
        <source>Not rated: a guest has no rating</source>
        <translation>No puntúa: los invitados no tienen Elo</translation>
    </message>
    <message>
        <source>Not rated: one side gives odds</source>
        <translation>No puntúa: un bando da ventaja</translation>
    </message>
    <message>
        <source>Not rated: it is not the usual start</source>
        <translation>No puntúa: no es la posición inicial habitual</translation>
    </message>
    <message>
        <source>Not rated: the opening was chosen</source>
        <translation>No puntúa: se eligió la apertura</translation>
    </message>
    <message>
        <source>Not rated: there was a takeback</source>
        <translation>No puntúa: se deshizo una jugada</translation>
    </message>
    <message>
        <source>Not rated: a hint was given</source>
        <translation>No puntúa: se dio una pista</translation>
    </message>
    <message>
        <source>Not rated: an engine was used in Study</source>
        <translation>No puntúa: se usó un motor en Estudio</translation>
    </message>
    <message>
        <source>Not rated: the game was edited</source>
        <translation>No puntúa: se editó la partida</translation>
    </message>
    <message>
        <source>Not rated: it was not played out</source>
        <translation>No puntúa: no se jugó hasta el final</translation>
    </message>
    <message>
        <source>Not rated: it is a copy of another game</source>
        <translation>No puntúa: es copia de otra partida</translation>
    </message>
    <message>
        <source>The rating could not be stored. {cause}</source>
        <translation>No se pudo guardar el Elo. {cause}</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>Partida puntuable</translation>
    </message>
    <message>
        <source>Your first rating: {rating}</source>
        <translation>Tu primer Elo: {rating}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({gain})</source>
        <translation>Tu Elo: {rating} ({gain})</translation>
    </message>
</context>
<context>
    <name>refusals</name>
    <message>
        <source>On {square} your king would be attacked by {attacker}. It may not move into check.</source>
        <translation>En {square} tu rey quedaría atacado por {attacker}. No puede ponerse en jaque.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}, and that move does not save it. It is in check.</source>
        <translation>{attacker:Nom} {attacker:p=atacan;ataca} a tu rey, y esa jugada no lo salva. Está en jaque.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}. You cannot castle out of check.</source>
        <translation>{attacker:Nom} {attacker:p=atacan;ataca} a tu rey. No puedes enrocar estando en jaque.</translation>
    </message>
    <message>
        <source>Your king would cross {square}, attacked by {attacker}. You cannot castle through check.</source>
        <translation>Tu rey pasaría por {square}, casilla atacada por {attacker}. Al enrocar no puede cruzar un jaque.</translation>
    </message>
    <message>
        <source>On {square} your king would be attacked by {attacker}. You cannot castle into check.</source>
        <translation>En {square} tu rey quedaría atacado por {attacker}. No puedes enrocar y quedar en jaque.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn</source>
        <translation>{name:p=Les;Le} toca a {name:el}</translation>
    </message>
    <message>
        <source>{manner}. To castle it needs a rook</source>
        <translation>{manner}. Para enrocar necesita una torre</translation>
    </message>
    <message>
        <source>A pawn takes the pawn beside it only right after that one&apos;s two-square step. That is en passant.</source>
        <translation>Un peón solo captura al peón de al lado justo después de que este avance dos casillas. Es la captura al paso.</translation>
    </message>
    <message>
        <source>{refusal}. It captures diagonally</source>
        <translation>{refusal}. Captura en diagonal</translation>
    </message>
    <message>
        <source>If you took that pawn en passant, {attacker} would take your king.</source>
        <translation>Si capturaras ese peón al paso, {attacker} {attacker:p=capturarían;capturaría} a tu rey.</translation>
    </message>
    <message>
        <source>If the {piece} moved there, {attacker} would take your king. The {piece} is pinned.</source>
        <translation>Si {piece:f=la;el} {piece} fuera ahí, {attacker} {attacker:p=capturarían;capturaría} a tu rey. {piece:f=La;El} {piece} está {piece:f=clavada;clavado}.</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>So say the evaluations that came with the game.</source>
        <translation>Eso dicen las evaluaciones que venían con la partida.</translation>
    </message>
    <message>
        <source>{move} was better.</source>
        <translation>Era mejor {move}.</translation>
    </message>
    <message>
        <source>The ending was winning, and is now level.</source>
        <translation>El final estaba ganado y ahora está igualado.</translation>
    </message>
    <message>
        <source>The ending could be held, and is now losing.</source>
        <translation>El final se podía defender y ahora está perdido.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry, with only {available} on the clock.</source>
        <translation>{move} se jugó con prisa, con solo {available} en el reloj.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry: in {spent}, with {available} on the clock.</source>
        <translation>{move} se jugó con prisa: en {spent}, con {available} en el reloj.</translation>
    </message>
    <message>
        <source>under a second</source>
        <translation>menos de un segundo</translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} segundo</numerusform>
            <numerusform>{count} segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} minutes</source>
        <translation>
            <numerusform>{count} minuto</numerusform>
            <numerusform>{count} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>taking your time</source>
        <translation>pensar con calma</translation>
    </message>
    <message>
        <source>Look at every check and capture before you move.</source>
        <translation>Antes de jugar, mira todos los jaques y capturas.</translation>
    </message>
    <message>
        <source>your clock</source>
        <translation>el manejo del reloj</translation>
    </message>
    <message>
        <source>Play the easy moves sooner, and keep time for the end.</source>
        <translation>Haz más rápido las jugadas fáciles y guarda tiempo para el final.</translation>
    </message>
    <message>
        <source>loose pieces</source>
        <translation>las piezas indefensas</translation>
    </message>
    <message>
        <source>Before you move, ask what can be taken.</source>
        <translation>Antes de jugar, pregúntate qué se puede capturar.</translation>
    </message>
    <message>
        <source>taking your chances</source>
        <translation>aprovechar las ocasiones</translation>
    </message>
    <message>
        <source>After each reply, look for checks and captures.</source>
        <translation>Tras cada respuesta, busca jaques y capturas.</translation>
    </message>
    <message>
        <source>seeing threats</source>
        <translation>ver las amenazas</translation>
    </message>
    <message>
        <source>Ask what attacks two things after your move.</source>
        <translation>Pregúntate qué ataques dobles permite tu jugada.</translation>
    </message>
    <message>
        <source>king safety</source>
        <translation>la seguridad del rey</translation>
    </message>
    <message>
        <source>Before you move, look at every check against you.</source>
        <translation>Antes de jugar, mira todos los jaques que pueden darte.</translation>
    </message>
    <message>
        <source>attacking the king</source>
        <translation>el ataque al rey</translation>
    </message>
    <message>
        <source>Try each check in your head, even one that gives material.</source>
        <translation>Prueba mentalmente cada jaque, aunque entregue material.</translation>
    </message>
    <message>
        <source>counting exchanges</source>
        <translation>calcular los cambios</translation>
    </message>
    <message>
        <source>Play each run of captures to its end in your head.</source>
        <translation>Sigue mentalmente cada serie de capturas hasta el final.</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>los finales</translation>
    </message>
    <message>
        <source>Bring the king forward, and watch every passed pawn.</source>
        <translation>Activa el rey y vigila todos los peones pasados.</translation>
    </message>
    <message>
        <source>choosing trades</source>
        <translation>elegir los cambios</translation>
    </message>
    <message>
        <source>Picture what is left on the board before you take.</source>
        <translation>Antes de capturar, imagina qué quedará en el tablero.</translation>
    </message>
    <message>
        <source>active pieces</source>
        <translation>la actividad de las piezas</translation>
    </message>
    <message>
        <source>Put them where a pawn cannot chase them.</source>
        <translation>Colócalas donde ningún peón pueda expulsarlas.</translation>
    </message>
    <message>
        <source>mate</source>
        <translation>mate | corto: un mate</translation>
    </message>
    <message>
        <source>a back-rank tactic</source>
        <translation>un golpe en la última fila | corto: golpe en última fila</translation>
    </message>
    <message>
        <source>a threat of mate</source>
        <translation>una amenaza de mate | amenaza: un ataque de mate</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>ahogado | corto: el ahogado</translation>
    </message>
    <message>
        <source>perpetual check</source>
        <translation>jaque perpetuo</translation>
    </message>
    <message>
        <source>a free capture</source>
        <translation>una captura gratis</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>un ataque doble</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>una clavada</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>una enfilada</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>un ataque a la descubierta | corto: una descubierta</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>el encierro de una pieza | corto: un encierro</translation>
    </message>
    <message>
        <source>a guard&apos;s removal</source>
        <translation>la eliminación de un defensor | corto: eliminar un defensor</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>una coronación</translation>
    </message>
    <message>
        <source>a win of material</source>
        <translation>una ganancia de material | corto: ganancia material</translation>
    </message>
    <message>
        <source>a strong threat</source>
        <translation>una fuerte amenaza</translation>
    </message>
    <message>
        <source>a king attack</source>
        <translation>un ataque al rey</translation>
    </message>
    <message>
        <source>a passed pawn</source>
        <translation>un peón pasado</translation>
    </message>
    <message>
        <source>a key trade</source>
        <translation>un cambio clave</translation>
    </message>
    <message>
        <source>an endgame idea</source>
        <translation>una idea de final</translation>
    </message>
    <message>
        <source>weak pawns</source>
        <translation>peones débiles</translation>
    </message>
    <message>
        <source>active play</source>
        <translation>juego activo</translation>
    </message>
    <message>
        <source>This lets {pieces} be driven away, with gain of time: {moves}.</source>
        <translation>Esto permite expulsar {pieces:a} con ganancia de tiempo: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive {pieces} away, with gain of time: {moves}.</source>
        <translation>Se escapa la ocasión de expulsar {pieces:a} con ganancia de tiempo: {moves}.</translation>
    </message>
    <message>
        <source>This only loses time: after {moves} {piece} is back where it was.</source>
        <translation>Esto solo pierde tiempo: tras {moves}, {piece} vuelve a estar donde estaba.</translation>
    </message>
    <message>
        <source>This lets a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Esto permite entrar con {piece:un}: tras {moves}, ataca {targets:a}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Se escapa la ocasión de entrar con {piece:un}: tras {moves}, ataca {targets:a}.</translation>
    </message>
    <message>
        <source>This allows an awkward pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Esto permite una clavada molesta: {moves} clava {pinned} contra {behind}.</translation>
    </message>
    <message>
        <source>This misses a strong pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Se escapa una fuerte clavada: {moves} clava {pinned} contra {behind}.</translation>
    </message>
    <message>
        <source>This gives up ground in the centre: {moves} plants a pawn there.</source>
        <translation>Esto cede espacio en el centro: {moves} instala allí un peón.</translation>
    </message>
    <message>
        <source>This misses the chance to gain ground in the centre with {moves}.</source>
        <translation>Se escapa la ocasión de ganar espacio en el centro con {moves}.</translation>
    </message>
    <message>
        <source>This lets a {piece} settle on {square}, where no pawn can drive it away: {moves}.</source>
        <translation>Esto deja que {piece:un} se instale en {square}, de donde ningún peón puede {piece:f=expulsarla;expulsarlo}: {moves}.</translation>
    </message>
    <message>
        <source>This misses the outpost on {square}, where no pawn could drive a {piece} away: {moves}.</source>
        <translation>Se escapa la ocasión de instalar {piece:un} en la casilla fuerte {square}, a salvo de los peones: {moves}.</translation>
    </message>
    <message>
        <source>This allows a pawn break: {moves} strikes at {target}.</source>
        <translation>Esto permite una ruptura: {moves} ataca {target:a}.</translation>
    </message>
    <message>
        <source>This misses a pawn break: {moves} strikes at {target}.</source>
        <translation>Se escapa una ruptura: {moves} ataca {target:a}.</translation>
    </message>
    <message>
        <source>This allows {moves}, which {better} would have prevented.</source>
        <translation>Esto permite {moves}, que se evitaba con {better}.</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>un paso</translation>
    </message>
    <message>
        <source>two steps</source>
        <translation>dos pasos</translation>
    </message>
    <message>
        <source>three steps</source>
        <translation>tres pasos</translation>
    </message>
    <message>
        <source>This goes into a lost pawn ending: {moves} trades the last pieces.</source>
        <translation>Esto lleva a un final de peones perdido: {moves} cambia las últimas piezas.</translation>
    </message>
    <message>
        <source>This misses a won pawn ending: {moves} trades the last pieces.</source>
        <translation>Se escapa un final de peones ganado: {moves} cambia las últimas piezas.</translation>
    </message>
    <message>
        <source>This goes into a bad pawn ending: {moves} trades the last pieces.</source>
        <translation>Esto lleva a un mal final de peones: {moves} cambia las últimas piezas.</translation>
    </message>
    <message>
        <source>This misses a good pawn ending: {moves} trades the last pieces.</source>
        <translation>Se escapa un buen final de peones: {moves} cambia las últimas piezas.</translation>
    </message>
    <message>
        <source>This goes into a pawn ending that is only level: {moves} trades the last pieces.</source>
        <translation>Esto lleva a un final de peones solo igualado: {moves} cambia las últimas piezas.</translation>
    </message>
    <message>
        <source>This misses a pawn ending that can be held: {moves} trades the last pieces.</source>
        <translation>Se escapa un final de peones defendible: {moves} cambia las últimas piezas.</translation>
    </message>
    <message>
        <source>This allows a draw by stalemate: {moves}.</source>
        <translation>Esto permite tablas por ahogado: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by stalemate: {moves}.</source>
        <translation>Se escapan unas tablas por ahogado: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by stalemate: {moves}.</source>
        <translation>Esto logra tablas por ahogado: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Esto cede la oposición: tras {moves}, el rey de {square} debe dejar paso al otro.</translation>
    </message>
    <message>
        <source>This misses the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Se escapa la ocasión de ganar la oposición: tras {moves}, el rey de {square} debe dejar paso al otro.</translation>
    </message>
    <message>
        <source>This lets the other king in: after {moves} it reaches the pawn on {square}.</source>
        <translation>Esto deja entrar al rey rival: tras {moves}, alcanza el peón de {square}.</translation>
    </message>
    <message>
        <source>This misses a way in for the king: after {moves} it reaches the pawn on {square}.</source>
        <translation>Se escapa una vía de entrada para el rey: tras {moves}, alcanza el peón de {square}.</translation>
    </message>
    <message>
        <source>This lets the other king come forward, with {moves}.</source>
        <translation>Esto deja que el rey rival se active con {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to bring the king forward, with {moves}.</source>
        <translation>Se escapa la ocasión de activar el rey con {moves}.</translation>
    </message>
    <message>
        <source>This lets a passed pawn run: after {moves} it is {steps} from promoting.</source>
        <translation>Esto deja correr un peón pasado: tras {moves}, queda a {steps} de coronar.</translation>
    </message>
    <message>
        <source>This misses the chance to run with a passed pawn: after {moves} it is {steps} from promoting.</source>
        <translation>Se escapa la ocasión de avanzar un peón pasado: tras {moves}, queda a {steps} de coronar.</translation>
    </message>
    <message>
        <source>This gives the other side a passed pawn on {square}, after {moves}.</source>
        <translation>Esto concede al rival un peón pasado en {square}, tras {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a passed pawn on {square}, after {moves}.</source>
        <translation>Se escapa la ocasión de crear un peón pasado en {square} con {moves}.</translation>
    </message>
    <message>
        <source>This allows a draw by perpetual check: {moves}.</source>
        <translation>Esto permite tablas por jaque perpetuo: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by perpetual check: {moves}.</source>
        <translation>Se escapan unas tablas por jaque perpetuo: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by perpetual check: {moves}.</source>
        <translation>Esto logra tablas por jaque perpetuo: {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king stuck in the middle: after {moves} it can no longer castle.</source>
        <translation>Esto deja al rey atascado en el centro: tras {moves}, ya no puede enrocar.</translation>
    </message>
    <message>
        <source>This misses the chance to keep the other king in the middle: after {moves} it cannot castle.</source>
        <translation>Se escapa la ocasión de retener al rey rival en el centro: tras {moves}, no puede enrocar.</translation>
    </message>
    <message>
        <source>This lets the other king get to safety with {moves}.</source>
        <translation>Esto deja que el rey rival se ponga a salvo con {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king in the middle, when it was time to castle.</source>
        <translation>Esto deja al rey en el centro, cuando era el momento de enrocar.</translation>
    </message>
    <message>
        <source>This lets the king be driven into the open: {moves}.</source>
        <translation>Esto permite sacar al rey de su refugio: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive the king into the open: {moves}.</source>
        <translation>Se escapa la ocasión de sacar al rey de su refugio: {moves}.</translation>
    </message>
    <message>
        <source>This lets the king&apos;s shelter be broken open: after {moves} its pawn on {square} is gone.</source>
        <translation>Esto permite abrir el refugio del rey: tras {moves}, se queda sin su peón de {square}.</translation>
    </message>
    <message>
        <source>This misses the chance to open up the other king: after {moves} its pawn on {square} is gone.</source>
        <translation>Se escapa la ocasión de abrir el refugio del rey rival: tras {moves}, se queda sin su peón de {square}.</translation>
    </message>
    <message>
        <source>This weakens the king: with the pawn gone from {square}, the attack comes with {moves}.</source>
        <translation>Esto debilita al rey: sin el peón en {square}, el ataque llega con {moves}.</translation>
    </message>
    <message>
        <source>This allows an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Esto permite un ataque al rey: tras {moves}, se amenaza {mate}.</translation>
    </message>
    <message>
        <source>This misses an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Se escapa un ataque al rey: tras {moves}, se amenaza {mate}.</translation>
    </message>
    <message>
        <source>{move} pins {0} to {1}, and wins {spoils}</source>
        <translation>{move} clava {0} contra {1} y gana {spoils}</translation>
    </message>
    <message>
        <source>{move} attacks {0}, which is pinned to {1}, and wins {spoils}</source>
        <translation>{move} ataca {0:a}, que está {0:f=clavada;clavado} contra {1}, y gana {spoils}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {0} is pinned to {1}</source>
        <translation>{move} gana {spoils}, porque {0} está {0:f=clavada;clavado} contra {1}</translation>
    </message>
    <message>
        <source>{move} attacks {0} and wins {1} behind it</source>
        <translation>{move} ataca {0:a} y gana {1}, que está detrás</translation>
    </message>
    <message>
        <source>{move} attacks {0} with {1} behind it, and wins {spoils}</source>
        <translation>{move} ataca {0:a}, con {1} detrás, y gana {spoils}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}</source>
        <translation>{move} descubre el ataque {0:de} contra {1}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}, and wins {spoils}</source>
        <translation>{move} descubre el ataque {0:de} contra {1} y gana {spoils}</translation>
    </message>
    <message>
        <source>This leaves {target} hanging: {moves} takes it.</source>
        <translation>Esto deja {target:f=colgada;colgado} {target}: {moves} {target:f=la;lo} captura.</translation>
    </message>
    <message>
        <source>This misses the chance to take {target}.</source>
        <translation>Se escapa la ocasión de capturar {target}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to take {target}.</source>
        <translation>Esto permite {first}, que amenaza capturar {target}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to take {target}.</source>
        <translation>Se escapa {first}, que amenaza capturar {target}.</translation>
    </message>
    <message>
        <source>This takes {price}, but leaves {target} hanging: {moves} takes it.</source>
        <translation>Esto captura {price}, pero deja {target:f=colgada;colgado} {target}: {moves} {target:f=la;lo} captura.</translation>
    </message>
    <message>
        <source>This loses {spoils} after {moves}.</source>
        <translation>Esto pierde {spoils} tras {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}: {moves}.</source>
        <translation>Se escapa la ocasión de ganar {spoils}: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Esto permite {first}, que amenaza ganar {spoils} con {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Se escapa {first}, que amenaza ganar {spoils} con {moves}.</translation>
    </message>
    <message>
        <source>This leaves {spoils} with more attackers than protectors, and {moves} wins it.</source>
        <translation>Esto deja {spoils} con más atacantes que defensores, y {moves} {spoils:f=la;lo} gana.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}, which has more attackers than protectors: {moves}.</source>
        <translation>Se escapa la ocasión de ganar {spoils}, que tiene más atacantes que defensores: {moves}.</translation>
    </message>
    <message>
        <source>This lets a pawn promote: {moves}.</source>
        <translation>Esto permite que corone un peón: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to promote a pawn: {moves}.</source>
        <translation>Se escapa la ocasión de coronar un peón: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Esto permite {first}, que amenaza coronar un peón con {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Se escapa {first}, que amenaza coronar un peón con {moves}.</translation>
    </message>
    <message>
        <source>This forces {name}: {how}.</source>
        <translation>Esto fuerza {name}: {how}.</translation>
    </message>
    <message>
        <source>a back-rank mate in one</source>
        <translation>un mate del pasillo en una | amenaza: mate del pasillo en una</translation>
    </message>
    <message numerus="yes">
        <source>a back-rank mate in {count}</source>
        <translation>
            <numerusform>un mate del pasillo en {count} | amenaza: mate del pasillo en {count}</numerusform>
            <numerusform>un mate del pasillo en {count} | amenaza: mate del pasillo en {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>mate in one</source>
        <translation>un mate en una | amenaza: mate en una</translation>
    </message>
    <message numerus="yes">
        <source>mate in {count}</source>
        <translation>
            <numerusform>un mate en {count} | amenaza: mate en {count}</numerusform>
            <numerusform>un mate en {count} | amenaza: mate en {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves} and so on</source>
        <translation>{moves}, etcétera</translation>
    </message>
    <message>
        <source>This is stalemate, so the game is drawn.</source>
        <translation>El rey queda ahogado, así que la partida es tablas.</translation>
    </message>
    <message>
        <source>This allows {name}: {how}.</source>
        <translation>Esto permite {name}: {how}.</translation>
    </message>
    <message>
        <source>This misses {name}: {how}.</source>
        <translation>Se escapa {name}: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens {name}: {how}.</source>
        <translation>Esto permite {first}, que amenaza {name:amenaza}: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens {name}: {how}.</source>
        <translation>Se escapa {first}, que amenaza {name:amenaza}: {how}.</translation>
    </message>
    <message>
        <source>This lets {target} be taken: {moves}.</source>
        <translation>Esto permite capturar {target}: {moves}.</translation>
    </message>
    <message>
        <source>This passes up {moves}, which takes {target}.</source>
        <translation>Esto renuncia a {moves}, que captura {target}.</translation>
    </message>
    <message>
        <source>This finds {name}: {how}.</source>
        <translation>Esto encuentra {name}: {how}.</translation>
    </message>
    <message>
        <source>{moves} and then {move}</source>
        <translation>{moves} y luego {move}</translation>
    </message>
    <message>
        <source>{piece} is pinned, so it cannot take.</source>
        <translation>{piece:Nom} está {piece:f=clavada;clavado}, así que no puede capturar.</translation>
    </message>
    <message>
        <source>{move} attacks {0} and {1}</source>
        <translation>{move} ataca {0:a} y {1:a}</translation>
    </message>
    <message>
        <source>after {move}, {0} is attacked and has no safe square</source>
        <translation>tras {move}, {0} está {0:f=atacada;atacado} y no tiene ninguna casilla segura</translation>
    </message>
    <message>
        <source>This lets a piece be trapped: {how}.</source>
        <translation>Esto permite encerrar una pieza: {how}.</translation>
    </message>
    <message>
        <source>This misses the chance to trap a piece: {how}.</source>
        <translation>Se escapa la ocasión de encerrar una pieza: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to trap a piece: {how}.</source>
        <translation>Esto permite {first}, que amenaza encerrar una pieza: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to trap a piece: {how}.</source>
        <translation>Se escapa {first}, que amenaza encerrar una pieza: {how}.</translation>
    </message>
    <message>
        <source>This traps a piece: {how}.</source>
        <translation>Esto encierra una pieza: {how}.</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>la eliminación de un defensor | amenaza: eliminar un defensor</translation>
    </message>
    <message>
        <source>{move} takes {0}, which guards {1}</source>
        <translation>{move} captura {0}, que defiende {1:a}</translation>
    </message>
    <message>
        <source>{move} draws {0} away from guarding {1}</source>
        <translation>{move} desvía {0:a} de la defensa {1:de}</translation>
    </message>
    <message>
        <source>{move} drives {0} away from guarding {1}</source>
        <translation>{move} expulsa {0:a}, que defiende {1:a}</translation>
    </message>
    <message>
        <source>{move} threatens {mate}, and wins {spoils}</source>
        <translation>{move} amenaza {mate} y gana {spoils}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {reply} would allow {mate}</source>
        <translation>{move} gana {spoils}, porque {reply} permitiría {mate}</translation>
    </message>
    <message>
        <source>This allows a trade of {piece}s, which suits the side with more material: {moves}.</source>
        <translation>Esto permite un cambio de {piece:pl}, que favorece al bando con más material: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to trade {piece}s while ahead in material: {moves}.</source>
        <translation>Se escapa la ocasión de cambiar {piece:pl} con ventaja material: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Esto cede la pareja de alfiles: tras {moves}, uno de ellos se cambia por un caballo.</translation>
    </message>
    <message>
        <source>This misses the chance to win the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Se escapa la ocasión de quitar al rival la pareja de alfiles: tras {moves}, uno de ellos se cambia por un caballo.</translation>
    </message>
    <message>
        <source>This spoils the pawns: after {moves} the {file}-pawns are doubled and isolated.</source>
        <translation>Esto daña la estructura: tras {moves}, los peones de la columna {file} quedan doblados y aislados.</translation>
    </message>
    <message>
        <source>This misses {moves}, which leaves the other side doubled, isolated {file}-pawns.</source>
        <translation>Se escapa {moves}, que deja al rival con peones doblados y aislados en la columna {file}.</translation>
    </message>
    <message>
        <source>This trade helps the other side: {moves} brings {piece} into play.</source>
        <translation>Este cambio ayuda al rival: {moves} pone en juego {piece}.</translation>
    </message>
    <message>
        <source>This allows an unwelcome trade of {piece}s: {moves}.</source>
        <translation>Esto permite un cambio de {piece:pl} desfavorable: {moves}.</translation>
    </message>
    <message>
        <source>This misses a welcome trade of {piece}s: {moves}.</source>
        <translation>Se escapa un cambio de {piece:pl} favorable: {moves}.</translation>
    </message>
    <message>
        <source>{side} is winning</source>
        <translation>{side:El} {side:p=tienen;tiene} ventaja decisiva</translation>
    </message>
    <message>
        <source>{side} is clearly better</source>
        <translation>{side:El} {side:p=tienen;tiene} clara ventaja</translation>
    </message>
    <message>
        <source>{side} is a little better</source>
        <translation>{side:El} {side:p=están;está} algo mejor</translation>
    </message>
    <message>
        <source>The game is about even</source>
        <translation>La partida está igualada</translation>
    </message>
    <message>
        <source>Good find</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>{side} has given checkmate</source>
        <translation>{side:El} {side:p=dieron;dio} jaque mate</translation>
    </message>
    <message numerus="yes">
        <source>{side} can mate in {count}</source>
        <translation>
            <numerusform>{side:El} {side:p=tienen;tiene} mate en {count}</numerusform>
            <numerusform>{side:El} {side:p=tienen;tiene} mate en {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>material</source>
        <translation>material | gender: m</translation>
    </message>
    <message>
        <source>{taken} for {given}</source>
        <translation>{taken} a cambio de {given}</translation>
    </message>
    <message>
        <source>a {piece}</source>
        <translation>{piece:un}</translation>
    </message>
    <message numerus="yes">
        <source>{count} {piece}s</source>
        <translation>
            <numerusform>{count} {piece}</numerusform>
            <numerusform>{count} {piece:pl} | gender: p</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 blunder | {count} blunders</source>
        <translation>
            <numerusform>{count} error grave</numerusform>
            <numerusform>{count} errores graves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 mistake | {count} mistakes</source>
        <translation>
            <numerusform>{count} error</numerusform>
            <numerusform>{count} errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 inaccuracy | {count} inaccuracies</source>
        <translation>
            <numerusform>{count} imprecisión</numerusform>
            <numerusform>{count} imprecisiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 good find | {count} good finds</source>
        <translation>
            <numerusform>{count} acierto</numerusform>
            <numerusform>{count} aciertos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>You cannot castle: {piece} is in the way</source>
        <translation>No puedes enrocar: {piece} está en medio</translation>
    </message>
    <message>
        <source>You cannot castle out of check: {attacker} attacks your king</source>
        <translation>No puedes enrocar estando en jaque: {attacker} ataca a tu rey</translation>
    </message>
    <message>
        <source>You cannot castle through {square}: {attacker} attacks it</source>
        <translation>No puedes enrocar pasando por {square}: {attacker} ataca esa casilla</translation>
    </message>
    <message>
        <source>You cannot castle into check: {attacker} would attack your king on {square}</source>
        <translation>No puedes enrocar y quedar en jaque: {attacker} atacaría a tu rey en {square}</translation>
    </message>
    <message>
        <source>You cannot castle: your king has moved</source>
        <translation>No puedes enrocar: tu rey ya se movió</translation>
    </message>
    <message>
        <source>You cannot castle: that rook has moved</source>
        <translation>No puedes enrocar: esa torre ya se movió</translation>
    </message>
    <message>
        <source>You cannot castle: that rook was captured</source>
        <translation>No puedes enrocar: esa torre fue capturada</translation>
    </message>
    <message>
        <source>You cannot castle on that side: the game began without that right</source>
        <translation>No puedes enrocar por ese lado: la partida empezó sin ese derecho</translation>
    </message>
    <message>
        <source>Your king would be attacked by {attacker}</source>
        <translation>Tu rey quedaría atacado por {attacker}</translation>
    </message>
    <message>
        <source>Your king is in check from {attacker}</source>
        <translation>{attacker:Nom} {attacker:p=dan;da} jaque a tu rey</translation>
    </message>
    <message>
        <source>Taking en passant would expose your king to {attacker}</source>
        <translation>Capturar al paso expondría a tu rey al ataque {attacker:de}</translation>
    </message>
    <message>
        <source>The {piece} is pinned by {attacker}</source>
        <translation>{piece:f=La;El} {piece} está {piece:f=clavada;clavado} por {attacker}</translation>
    </message>
    <message>
        <source>That piece does not move that way</source>
        <translation>Esa pieza no se mueve así</translation>
    </message>
    <message>
        <source>The {occupant} on {square} is in the way</source>
        <translation>{occupant:f=La;El} {occupant} de {square} cierra el paso</translation>
    </message>
    <message>
        <source>Your own {occupant} is on {square}</source>
        <translation>En {square} está tu {occupant:f=propia;propio} {occupant}</translation>
    </message>
    <message>
        <source>A {piece} cannot capture straight ahead</source>
        <translation>{piece:f=La;El} {piece} no puede capturar de frente</translation>
    </message>
    <message>
        <source>En passant was possible only on the move right after that pawn&apos;s advance</source>
        <translation>Solo se podía capturar al paso justo después del avance de ese peón</translation>
    </message>
    <message>
        <source>En passant takes only a pawn that has just advanced two squares</source>
        <translation>Solo se captura al paso un peón que acaba de avanzar dos casillas</translation>
    </message>
    <message>
        <source>A {piece} moves diagonally only to capture</source>
        <translation>{piece:f=La;El} {piece} solo se mueve en diagonal para capturar</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Esa casilla no está en el tablero</translation>
    </message>
    <message>
        <source>There is no piece on {square}</source>
        <translation>No hay ninguna pieza en {square}</translation>
    </message>
    <message>
        <source>That move belongs to another position</source>
        <translation>Esa jugada es de otra posición</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the last rank is promoted</source>
        <translation>Solo corona el peón que llega a la última fila</translation>
    </message>
    <message>
        <source>The pawn on {square} must be promoted to one of: {choices}</source>
        <translation>El peón de {square} debe convertirse en una de estas piezas: {choices}</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>It is {side}&apos;s turn</source>
        <translation>Les toca a {side:el}</translation>
    </message>
    <message>
        <source>A pawn cannot stand on the first or last rank, but there is one on {square}</source>
        <translation>No puede haber peones en la primera fila ni en la última, pero hay uno en {square}</translation>
    </message>
    <message>
        <source>{waiting} is in check from {attacker}, but it is {moving}&apos;s turn</source>
        <translation>{attacker:Nom} da jaque a {waiting:el}, pero les toca a {moving:el}</translation>
    </message>
    <message>
        <source>{side} has no king</source>
        <translation>{side:El} no tienen rey</translation>
    </message>
    <message numerus="yes">
        <source>{side} has {count} kings</source>
        <translation>
            <numerusform>{side:El} tienen {count} rey</numerusform>
            <numerusform>{side:El} tienen {count} reyes</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>Almost Chess</source>
        <translation>Almost Chess</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas | el: las blancas | bando: blancas | gender: p</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras | el: las negras | bando: negras | gender: p</translation>
    </message>
    <message>
        <source>White {piece}</source>
        <translation>{piece:Nom} {piece:f=blanca;blanco}</translation>
    </message>
    <message>
        <source>Black {piece}</source>
        <translation>{piece:Nom} {piece:f=negra;negro}</translation>
    </message>
    <message>
        <source>the {piece}</source>
        <translation>{piece:f=la;el} {piece} | a: {piece:f=a la;al} {piece} | de: {piece:f=de la;del} {piece}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last} | gender: p</translation>
    </message>
    <message>
        <source>the {piece} on {square}</source>
        <translation>{piece:f=la;el} {piece} de {square} | a: {piece:f=a la;al} {piece} de {square} | de: {piece:f=de la;del} {piece} de {square}</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>All their games: {score}</source>
        <translation>Todas sus partidas: {score}</translation>
    </message>
    <message>
        <source>The match is tied</source>
        <translation>El match termina en empate</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name:El} {name:p=ganan;gana} el match</translation>
    </message>
    <message>
        <source>{name} starts a {piece} down</source>
        <translation>{name:El} {name:p=empiezan;empieza} con {piece:f=una;un} {piece} de menos</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts {count} pieces down</source>
        <translation>
            <numerusform>{name:El} {name:p=empiezan;empieza} con {count} pieza de menos</numerusform>
            <numerusform>{name:El} {name:p=empiezan;empieza} con {count} piezas de menos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>screen</name>
    <message>
        <source>Taken back: {move}</source>
        <translation>Jugada deshecha: {move}</translation>
    </message>
    <message>
        <source>Premove from {origin} to {target}</source>
        <translation>Jugada anticipada de {origin} a {target}</translation>
    </message>
    <message>
        <source>{piece}, picked up. It can go to {targets}</source>
        <translation>{piece}, en la mano. Puede ir a {targets}</translation>
    </message>
    <message>
        <source>{piece} cannot move</source>
        <translation>{piece} no puede moverse</translation>
    </message>
    <message>
        <source>Promote by pressing a letter: {letters}</source>
        <translation>Corona pulsando una letra: {letters}</translation>
    </message>
    <message>
        <source>{side}&apos;s clock</source>
        <translation>Reloj de {side:el}</translation>
    </message>
    <message>
        <source>{side}: {name}</source>
        <translation>{side}: {name}</translation>
    </message>
</context>
<context>
    <name>shell</name>
    <message>
        <source>That FEN cannot be used. {reason}</source>
        <translation>No se puede usar ese FEN. {reason}</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Los detalles se guardaron en {path}</translation>
    </message>
    <message>
        <source>That folder is not a piece set. Missing or unreadable: {files}</source>
        <translation>Esa carpeta no es un juego de piezas. Archivos ausentes o ilegibles: {files}</translation>
    </message>
    <message>
        <source>Remove the profile of {name}? The ratings, stars and cards go with it. The games stay in My Games.</source>
        <translation>¿Eliminar el perfil de {name}? Se perderán su Elo, sus estrellas y sus tarjetas. Las partidas seguirán en Mis partidas.</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Perfil: {name}</translation>
    </message>
</context>
<context>
    <name>solving</name>
    <message>
        <source>Checking {move}…</source>
        <translation>Comprobando {move}…</translation>
    </message>
    <message>
        <source>Not {move}</source>
        <translation>No es {move}</translation>
    </message>
    <message>
        <source>Right: {move}</source>
        <translation>Correcto: {move}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>Juegan {side:el}</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Estrellas: {count} de {most}</translation>
    </message>
</context>
<context>
    <name>speech</name>
    <message>
        <source>Starting position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>{side} passes</source>
        <translation>{side:El} pasan</translation>
    </message>
    <message>
        <source>{side} castles kingside</source>
        <translation>{side:El} hacen el enroque corto</translation>
    </message>
    <message>
        <source>{side} castles queenside</source>
        <translation>{side:El} hacen el enroque largo</translation>
    </message>
    <message>
        <source>{piece} from {origin} to {target}</source>
        <translation>{piece} de {origin} a {target}</translation>
    </message>
    <message>
        <source>{piece} from {origin} takes {captured} on {target}</source>
        <translation>{piece} de {origin} captura {captured} en {target}</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>al paso</translation>
    </message>
    <message>
        <source>promotes to {placed}</source>
        <translation>corona {placed}</translation>
    </message>
    <message>
        <source>check</source>
        <translation>jaque</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>{square}, empty</source>
        <translation>{square}, vacía</translation>
    </message>
    <message>
        <source>{side} to move.</source>
        <translation>Juegan {side:el}.</translation>
    </message>
    <message numerus="yes">
        <source>1 minute | {count} minutes</source>
        <translation>
            <numerusform>{count} minuto</numerusform>
            <numerusform>{count} minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} segundo</numerusform>
            <numerusform>{count} segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has {time}</source>
        <translation>{name:El} {name:p=tienen;tiene} {time}</translation>
    </message>
    <message numerus="yes">
        <source>1 game | {count:,} games</source>
        <translation>
            <numerusform>{count:,} partida</numerusform>
            <numerusform>{count:,} partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>That is the library itself. Choose another name</source>
        <translation>Esa es la propia biblioteca. Elige otro nombre</translation>
    </message>
    <message>
        <source>{name} is a backup from a newer version of chessapp</source>
        <translation>{name} es una copia de seguridad de una versión más reciente de chessapp</translation>
    </message>
    <message>
        <source>{name} is not a backup of chessapp, or it is damaged</source>
        <translation>{name} no es una copia de seguridad de chessapp, o está dañada</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>Su registro está dañado</translation>
    </message>
    <message>
        <source>The process that read the games has stopped</source>
        <translation>El proceso que leía las partidas se detuvo</translation>
    </message>
    <message>
        <source>The game library {path} cannot be used: {cause}</source>
        <translation>No se puede usar la biblioteca de partidas {path}: {cause}</translation>
    </message>
    <message>
        <source>The disk that holds {path} is full</source>
        <translation>El disco que contiene {path} está lleno</translation>
    </message>
    <message>
        <source>{path} cannot be written: the file or its folder is read-only</source>
        <translation>No se puede escribir en {path}: el archivo o su carpeta son de solo lectura</translation>
    </message>
    <message>
        <source>{name} is a compressed archive, which is never changed</source>
        <translation>{name} es un archivo comprimido, que nunca se modifica</translation>
    </message>
    <message>
        <source>{name} is a list of positions (EPD), which cannot hold games</source>
        <translation>{name} es una lista de posiciones (EPD), que no puede contener partidas</translation>
    </message>
    <message>
        <source>{path} is locked, or in use by another program. Try again in a moment</source>
        <translation>{path} está bloqueado, o lo usa otro programa. Inténtalo de nuevo en un momento</translation>
    </message>
    <message>
        <source>{path} has changed on disk since it was opened</source>
        <translation>{path} ha cambiado en el disco desde que se abrió</translation>
    </message>
    <message>
        <source>Game {number} was only partly understood, and saving would replace it</source>
        <translation>La partida {number} solo se entendió en parte, y al guardar se reemplazaría</translation>
    </message>
    <message>
        <source>Another program is using the game library</source>
        <translation>Otro programa está usando la biblioteca de partidas</translation>
    </message>
    <message>
        <source>The game library {path} is damaged. It has been left as it is</source>
        <translation>La biblioteca de partidas {path} está dañada. Se dejó como estaba</translation>
    </message>
    <message>
        <source>The game library {path} is from a newer version. It has been left as it is</source>
        <translation>La biblioteca de partidas {path} es de una versión más reciente. Se dejó como estaba</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>No se admite la modalidad {name!r}</translation>
    </message>
    <message>
        <source>Copy for study</source>
        <translation>Copia de estudio</translation>
    </message>
    <message>
        <source>That game is no longer in the library</source>
        <translation>Esa partida ya no está en la biblioteca</translation>
    </message>
    <message>
        <source>That game cannot be opened: {cause}</source>
        <translation>No se puede abrir esa partida: {cause}</translation>
    </message>
    <message>
        <source>A game can be added only when all of {path} has been listed</source>
        <translation>Solo se puede añadir una partida cuando se haya leído todo {path}</translation>
    </message>
    <message>
        <source>A profile needs a name</source>
        <translation>El perfil necesita un nombre</translation>
    </message>
    <message>
        <source>A name has at most {count} letters</source>
        <translation>Un nombre tiene como máximo {count} letras</translation>
    </message>
    <message>
        <source>There is already a profile called {name}</source>
        <translation>Ya hay un perfil llamado {name}</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Games reviewed: {count:,}.</source>
        <translation>Partidas revisadas: {count:,}.</translation>
    </message>
    <message>
        <source>Left out, as still in play or not reviewable: {count:,}.</source>
        <translation>Omitidas, por seguir en juego o no poder revisarse: {count:,}.</translation>
    </message>
    <message>
        <source>The reviews have paused. {cause}</source>
        <translation>Las revisiones están en pausa. {cause}</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>Prof. {depth}</translation>
    </message>
    <message>
        <source>{speed}M/s</source>
        <translation>{speed} M/s</translation>
    </message>
    <message>
        <source>{speed}k/s</source>
        <translation>{speed} k/s</translation>
    </message>
    <message>
        <source>{speed}/s</source>
        <translation>{speed}/s</translation>
    </message>
    <message numerus="yes">
        <source>1 line | {count} lines</source>
        <translation>
            <numerusform>{count} línea</numerusform>
            <numerusform>{count} líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}, {games}. White won {white}, drawn {draws}, Black won {black}</source>
        <translation>{move}, {games}. Victorias blancas: {white}, tablas: {draws}, victorias negras: {black}</translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation>Lo que sigue a {move}</translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation>En lugar de {move}</translation>
    </message>
    <message>
        <source>Read as {encoding}. If names look wrong, choose another.</source>
        <translation>Leído como {encoding}. Si los nombres se ven mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>Start the Engine</source>
        <translation>Iniciar el motor</translation>
    </message>
    <message>
        <source>If it were {side}&apos;s move</source>
        <translation>Si {side:p=jugaran;jugara} {side:el}</translation>
    </message>
    <message>
        <source>Added the line {move}</source>
        <translation>Se añadió la línea {move}</translation>
    </message>
    <message>
        <source>{engine}, depth {depth}</source>
        <translation>{engine}, profundidad {depth}</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>The games of a PGN file are listed here.</source>
        <translation>Aquí aparecen las partidas de un archivo PGN.</translation>
    </message>
    <message>
        <source>Game {number:,} of {count:,}</source>
        <translation>Partida {number:,} de {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>{count} modified</source>
        <translation>
            <numerusform>{count} modificada</numerusform>
            <numerusform>{count} modificadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace {move}</source>
        <translation>Reemplazar {move}</translation>
    </message>
    <message>
        <source>Replaced {move}</source>
        <translation>Se reemplazó {move}</translation>
    </message>
    <message>
        <source>{move} can no longer be played</source>
        <translation>Ya no se puede jugar {move}</translation>
    </message>
    <message>
        <source>The old moves are in the variation {move}.</source>
        <translation>Las jugadas anteriores están en la variante {move}.</translation>
    </message>
    <message>
        <source>Replaced {move}. The later moves are kept</source>
        <translation>Se reemplazó {move}. Las jugadas siguientes se conservan</translation>
    </message>
    <message>
        <source>{side} played {move} here. Find a better move.</source>
        <translation>Aquí {side:el} {side:p=jugaron;jugó} {move}. Encuentra una jugada mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Done. You found a better move in {solved} of {count} positions</source>
        <translation>
            <numerusform>Listo. Encontraste una jugada mejor en {solved} de {count} posición</numerusform>
            <numerusform>Listo. Encontraste una jugada mejor en {solved} de {count} posiciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Error {number} de {count}</translation>
    </message>
    <message>
        <source>A review finds the game&apos;s mistakes, and says why they are mistakes.</source>
        <translation>La revisión encuentra los errores de la partida y explica por qué lo son.</translation>
    </message>
    <message>
        <source>Review the Game</source>
        <translation>Revisar la partida</translation>
    </message>
    <message>
        <source>{engine} is looking at every move…</source>
        <translation>{engine} está examinando cada jugada…</translation>
    </message>
    <message>
        <source>For {name} to work on: {topic}.</source>
        <translation>Lo que {name:p=deben;debe} trabajar {name:el}: {topic}.</translation>
    </message>
    <message>
        <source>To work on: {topic}.</source>
        <translation>Para trabajar: {topic}.</translation>
    </message>
    <message>
        <source>found
{motif}</source>
        <translation>encontró
{motif:corto}</translation>
    </message>
    <message>
        <source>missed
{motif}</source>
        <translation>no vio
{motif:corto}</translation>
    </message>
    <message>
        <source>allowed
{motif}</source>
        <translation>permitió
{motif:corto}</translation>
    </message>
    <message>
        <source>{name}: no moves</source>
        <translation>{name}: sin jugadas</translation>
    </message>
    <message>
        <source>{percent}% accurate: {name}</source>
        <translation>{percent}% de precisión: {name}</translation>
    </message>
</context>
<context>
    <name>teaching</name>
    <message>
        <source>It holds no set-up position, and no game with a checkmate or a move marked ! or ?.</source>
        <translation>No contiene ninguna posición preparada, ni partidas con un jaque mate o con una jugada marcada con ! o ?.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan las blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan las negras</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Notes by {name}</source>
        <translation>Comentarios de {name}</translation>
    </message>
    <message>
        <source>Final position</source>
        <translation>Posición final</translation>
    </message>
    <message>
        <source>Position after {move}</source>
        <translation>Posición tras {move}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Se guardó como {name}</translation>
    </message>
    <message>
        <source>Page {number} is ready…</source>
        <translation>La página {number} está lista…</translation>
    </message>
    <message numerus="yes">
        <source>There is only 1 page. | There are only {count} pages.</source>
        <translation>
            <numerusform>Solo hay {count} página.</numerusform>
            <numerusform>Solo hay {count} páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Page {number} of {total}</source>
        <translation>Página {number} de {total}</translation>
    </message>
    <message>
        <source>No worksheet can be made from {name}. {reason}</source>
        <translation>No se puede crear una hoja de ejercicios con {name}. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>The worksheet has 1 position. | The worksheet has {count} positions.</source>
        <translation>
            <numerusform>La hoja tiene {count} posición.</numerusform>
            <numerusform>La hoja tiene {count} posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers follow on page {number}.</source>
        <translation>Las soluciones están en la página {number}.</translation>
    </message>
    <message>
        <source>That is the limit, so the rest of the file is left out.</source>
        <translation>Ese es el límite, así que se omite el resto del archivo.</translation>
    </message>
    <message numerus="yes">
        <source>1 game gave no position. | {count} games gave no position.</source>
        <translation>
            <numerusform>{count} partida no aportó ninguna posición.</numerusform>
            <numerusform>{count} partidas no aportaron ninguna posición.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message numerus="yes">
        <source>Mate in {count}</source>
        <translation>
            <numerusform>Mate en {count}</numerusform>
            <numerusform>Mate en {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Best move?</source>
        <translation>¿Mejor jugada?</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
    <message>
        <source>{move} is also right.</source>
        <translation>También vale {move}.</translation>
    </message>
    <message>
        <source>The file gives no answer.</source>
        <translation>El archivo no da la solución.</translation>
    </message>
    <message>
        <source>Can go to: {squares}</source>
        <translation>Puede ir a: {squares}</translation>
    </message>
    <message>
        <source>Can take on: {squares}</source>
        <translation>Puede capturar en: {squares}</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Back-rank mate</source>
        <translation>Mate del pasillo</translation>
    </message>
    <message>
        <source>back-rank mates</source>
        <translation>mates del pasillo | el: los mates del pasillo</translation>
    </message>
    <message>
        <source>The king is shut in behind its own pawns.</source>
        <translation>El rey está encerrado tras sus propios peones.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Mate en una</translation>
    </message>
    <message>
        <source>mates in one</source>
        <translation>mates en una | el: los mates en una</translation>
    </message>
    <message>
        <source>Try each check. One of them leaves the king no way out.</source>
        <translation>Prueba cada jaque. Uno de ellos deja al rey sin salida.</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mate en dos</translation>
    </message>
    <message>
        <source>mates in two</source>
        <translation>mates en dos | el: los mates en dos</translation>
    </message>
    <message>
        <source>Look for a move that leaves the king only bad answers.</source>
        <translation>Busca una jugada que solo le deje al rey malas respuestas.</translation>
    </message>
    <message>
        <source>Any mate</source>
        <translation>Cualquier mate</translation>
    </message>
    <message>
        <source>mates</source>
        <translation>mates | el: los mates</translation>
    </message>
    <message>
        <source>Go for the king, even if that costs a piece.</source>
        <translation>Ataca al rey, aunque te cueste una pieza.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ataque doble</translation>
    </message>
    <message>
        <source>forks</source>
        <translation>ataques dobles | el: los ataques dobles</translation>
    </message>
    <message>
        <source>One piece can come to attack two at once: a fork.</source>
        <translation>Una pieza puede llegar a atacar a dos a la vez: un ataque doble.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>clavadas | el: las clavadas</translation>
    </message>
    <message>
        <source>A piece that shields a dearer one cannot step aside: a pin.</source>
        <translation>Una pieza que cubre a otra más valiosa no puede apartarse: una clavada.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilada</translation>
    </message>
    <message>
        <source>skewers</source>
        <translation>enfiladas | el: las enfiladas</translation>
    </message>
    <message>
        <source>Make a piece step aside, and take the one behind it: a skewer.</source>
        <translation>Obliga a una pieza a apartarse y captura la de detrás: una enfilada.</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Ataque a la descubierta</translation>
    </message>
    <message>
        <source>discovered attacks</source>
        <translation>ataques a la descubierta | el: los ataques a la descubierta</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way: a discovered attack.</source>
        <translation>Aparta una pieza del camino de otra: un ataque a la descubierta.</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Pieza encerrada</translation>
    </message>
    <message>
        <source>trapped pieces</source>
        <translation>piezas encerradas | el: los encierros de piezas</translation>
    </message>
    <message>
        <source>One of their pieces has no safe square to run to.</source>
        <translation>Una pieza rival no tiene ninguna casilla segura adonde huir.</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Eliminar al defensor</translation>
    </message>
    <message>
        <source>ways to remove a defender</source>
        <translation>formas de eliminar un defensor | el: la eliminación del defensor</translation>
    </message>
    <message>
        <source>One piece guards another. Take the guard, or lure it away.</source>
        <translation>Una pieza defiende a otra. Captura al defensor o desvíalo.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>promotions</source>
        <translation>coronaciones | el: las coronaciones</translation>
    </message>
    <message>
        <source>Help a pawn to the last rank.</source>
        <translation>Ayuda a un peón a llegar a la última fila.</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Pieza colgada</translation>
    </message>
    <message>
        <source>hanging pieces</source>
        <translation>piezas colgadas | el: las piezas colgadas</translation>
    </message>
    <message>
        <source>Something is not protected well enough.</source>
        <translation>Hay algo que no está bien defendido.</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>endgame ideas</source>
        <translation>ideas de final | el: las ideas de final</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Brezo</translation>
    </message>
    <message>
        <source>High contrast, colour-blind safe</source>
        <translation>Alto contraste, apto para daltónicos</translation>
    </message>
</context>
<context>
    <name>training</name>
    <message>
        <source>It holds no position with moves after it, and no game with a marked move</source>
        <translation>No contiene ninguna posición seguida de jugadas, ni partidas con una jugada marcada</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} positions to learn</source>
        <translation>Supera el límite de {count:,} posiciones por aprender</translation>
    </message>
    <message>
        <source>It holds no moves for {side}</source>
        <translation>No contiene jugadas para {side:el}</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} games</source>
        <translation>Supera el límite de {count:,} partidas</translation>
    </message>
</context>
</TS>
