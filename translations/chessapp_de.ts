<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About chessapp</source>
        <translation>Über chessapp</translation>
    </message>
    <message>
        <source>Chess for two at one computer, against it, or across a home network.</source>
        <translation>Schach zu zweit an einem Computer, gegen ihn oder im Heimnetz.</translation>
    </message>
    <message>
        <source>Built with Qt and PySide6 (LGPL 3).</source>
        <translation>Erstellt mit Qt und PySide6 (LGPL 3).</translation>
    </message>
    <message>
        <source>Opening names: the OCN catalogue by Club d&apos;Escacs Figueres (CC BY 4.0).</source>
        <translation>Eröffnungsnamen: der OCN-Katalog des Club d&apos;Escacs Figueres (CC BY 4.0).</translation>
    </message>
    <message>
        <source>The engine learnt from games of the lichess.org database (CC0).</source>
        <translation>Die Engine hat aus Partien der Datenbank von lichess.org gelernt (CC0).</translation>
    </message>
    <message>
        <source>The review uses the scale of lichess.org.</source>
        <translation>Die Auswertung nutzt die Skala von lichess.org.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
    <message>
        <source>Third-Party Licences</source>
        <translation>Lizenzen Dritter</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>AdviceRow</name>
    <message>
        <source>Show Games</source>
        <translation>Partien zeigen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
</context>
<context>
    <name>AnalysisOptions</name>
    <message>
        <source>Engine for analysis and review</source>
        <translation>Engine für Analyse und Auswertung</translation>
    </message>
    <message>
        <source>Number of lines</source>
        <translation>Anzahl der Varianten</translation>
    </message>
    <message>
        <source>Depth and speed</source>
        <translation>Tiefe und Tempo</translation>
    </message>
    <message>
        <source>Half-moves looked ahead, and positions a second</source>
        <translation>Vorausberechnete Halbzüge und Stellungen pro Sekunde</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>This game has no clock</source>
        <translation>Diese Partie hat keine Uhr</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up the Library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>Restore from Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sicherung läuft</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Es wurde keine Sicherung erstellt.</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>Es wurde nichts wiederhergestellt.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
    <message>
        <source>The restore was stopped.</source>
        <translation>Die Wiederherstellung wurde gestoppt.</translation>
    </message>
</context>
<context>
    <name>BarButton</name>
    <message>
        <source>Show these games</source>
        <translation>Diese Partien zeigen</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Das üben</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Chess board</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Press Enter for a cursor; arrow keys move it, Enter picks and places</source>
        <translation>Die Eingabetaste zeigt einen Cursor; Pfeiltasten bewegen ihn, die Eingabetaste nimmt Figuren auf und setzt sie ab</translation>
    </message>
</context>
<context>
    <name>CapturedPieces</name>
    <message>
        <source>Captured pieces</source>
        <translation>Geschlagene Figuren</translation>
    </message>
</context>
<context>
    <name>ClockChooser</name>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Zeit</translation>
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
        <translation>Weiß hat</translation>
    </message>
    <message>
        <source>Black has</source>
        <translation>Schwarz hat</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Inkrement</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>First period</source>
        <translation>Erste Phase</translation>
    </message>
    <message>
        <source> moves</source>
        <translation> Züge</translation>
    </message>
    <message>
        <source>Then add</source>
        <translation>Danach plus</translation>
    </message>
    <message>
        <source>whole game</source>
        <translation>ganze Partie</translation>
    </message>
    <message>
        <source>Add the time again after each such period</source>
        <translation>Die Zeit nach jeder solchen Phase erneut gutschreiben</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Offer a takeback after a blunder against the computer</source>
        <translation>Nach einem Patzer gegen den Computer die Zugrücknahme anbieten</translation>
    </message>
    <message>
        <source>The coach will speak up if you blunder against the computer</source>
        <translation>Der Trainer meldet sich, wenn du gegen den Computer patzt</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>CommentDialog</name>
    <message>
        <source>Comment on the Game</source>
        <translation>Kommentar zur Partie</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>Vor dem Zug</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
</context>
<context>
    <name>ComputerPage</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Opening to practise</source>
        <translation>Eröffnung zum Üben</translation>
    </message>
    <message>
        <source>Any: play from the first move</source>
        <translation>Beliebig: ab dem ersten Zug spielen</translation>
    </message>
    <message>
        <source>An opening can be practised only with the standard rules and start</source>
        <translation>Eine Eröffnung lässt sich nur mit Standardregeln und aus der Grundstellung üben</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Dein Name</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Du spielst</translation>
    </message>
    <message>
        <source>Openin&amp;g</source>
        <translation>&amp;Eröffnung</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Noch keine Wertung</translation>
    </message>
    <message>
        <source>A guest has no rating</source>
        <translation>Gäste haben keine Wertung</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Empfohlen</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>That is the game that you are hosting</source>
        <translation>Diese Partie bietest du selbst an</translation>
    </message>
    <message>
        <source>Network game</source>
        <translation>Netzwerkpartie</translation>
    </message>
</context>
<context>
    <name>Continuations</name>
    <message>
        <source>Moves and games from this position</source>
        <translation>Züge und Partien ab dieser Stellung</translation>
    </message>
</context>
<context>
    <name>DemonstrationDialog</name>
    <message>
        <source>Demonstration Board</source>
        <translation>Demobrett</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Position in &amp;View</source>
        <translation>&amp;Aktuelle Stellung</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>&amp;Starting Position</source>
        <translation>&amp;Grundstellung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: the arrows move the cursor, Space uses the chosen piece or tool, and Delete removes.</source>
        <translation>Zieh Figuren aufs Brett oder vom Brett weg. Mit der Tastatur: Pfeiltasten bewegen den Cursor, die Leertaste setzt die gewählte Figur oder nutzt das Werkzeug, Entf entfernt.</translation>
    </message>
    <message>
        <source>Point at a piece, or click it, to see where it can go.</source>
        <translation>Zeige oder klicke auf eine Figur, um zu sehen, wohin sie ziehen kann.</translation>
    </message>
    <message>
        <source>Put any pieces on the board. No kings are needed.</source>
        <translation>Stell beliebige Figuren aufs Brett. Könige sind nicht nötig.</translation>
    </message>
    <message>
        <source>This piece cannot move.</source>
        <translation>Diese Figur kann nicht ziehen.</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Board to set up</source>
        <translation>Brett zum Aufbauen</translation>
    </message>
</context>
<context>
    <name>EncodingButton</name>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
</context>
<context>
    <name>EndCard</name>
    <message>
        <source>Review</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Nächste Partie</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>Who offers a draw?</source>
        <translation>Wer bietet Remis an?</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>Wer gibt auf?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>Partie aufgeben?</translation>
    </message>
    <message>
        <source>Claim &amp;Draw</source>
        <translation>Remis beanspru&amp;chen</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>&amp;Remis anbieten</translation>
    </message>
    <message>
        <source>Draw offered</source>
        <translation>Remis angeboten</translation>
    </message>
    <message>
        <source>Takeback requested</source>
        <translation>Um Zugrücknahme gebeten</translation>
    </message>
    <message>
        <source>Rematch offered</source>
        <translation>Revanche angeboten</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
</context>
<context>
    <name>EnginePage</name>
    <message>
        <source>Who is ahead</source>
        <translation>Wer besser steht</translation>
    </message>
    <message>
        <source>The check is the threat</source>
        <translation>Das Schach ist die Drohung</translation>
    </message>
    <message>
        <source>There is no threat</source>
        <translation>Es droht nichts</translation>
    </message>
    <message>
        <source>The engine shows who is ahead, and the best moves.</source>
        <translation>Die Engine zeigt, wer besser steht, und die besten Züge.</translation>
    </message>
    <message>
        <source>This diagram lacks a king, so no engine can judge it.</source>
        <translation>In diesem Diagramm fehlt ein König, deshalb kann keine Engine es bewerten.</translation>
    </message>
    <message>
        <source>No engine until your network game ends.</source>
        <translation>Keine Engine, solange deine Netzwerkpartie läuft.</translation>
    </message>
    <message>
        <source>Stop the engine</source>
        <translation>Engine stoppen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>There is no evaluation to copy</source>
        <translation>Es gibt keine Bewertung zum Kopieren</translation>
    </message>
    <message>
        <source>The evaluation is copied</source>
        <translation>Die Bewertung ist kopiert</translation>
    </message>
    <message>
        <source>Choose another engine</source>
        <translation>Andere Engine wählen</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Any UCI engine can be your opponent or analyse for you.</source>
        <translation>Jede UCI-Engine kann gegen dich spielen oder für dich analysieren.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Choose an Engine</source>
        <translation>Engine wählen</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Engine Options</source>
        <translation>Engine-Optionen</translation>
    </message>
    <message>
        <source>Most engines need none</source>
        <translation>Die meisten Engines brauchen keine</translation>
    </message>
    <message>
        <source>Put double quotes round an argument that has a space</source>
        <translation>Setze ein Argument mit Leerzeichen in doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumente</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>Na&amp;me</translation>
    </message>
    <message>
        <source>Some engines take minutes. Others answer only if given an argument, such as --uci.</source>
        <translation>Manche Engines brauchen Minuten. Andere antworten nur mit einem Argument wie --uci.</translation>
    </message>
    <message>
        <source>Press Start Again to try these arguments.</source>
        <translation>Klicke auf „Neu starten“, um diese Argumente zu probieren.</translation>
    </message>
</context>
<context>
    <name>FailureNotice</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>What the engine printed</source>
        <translation>Ausgabe der Engine</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>It is still uncertain</source>
        <translation>Sie ist noch unsicher</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>Suchen &amp;in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
</context>
<context>
    <name>FileGamesDialog</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search by player, event, date or result</source>
        <translation>Nach Spieler, Turnier, Datum oder Ergebnis suchen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>Open Games</source>
        <translation>Partien öffnen</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Beide Farben</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Weitere Filter</translation>
    </message>
    <message>
        <source>Opening or ECO code</source>
        <translation>Eröffnung oder ECO-Code</translation>
    </message>
    <message>
        <source>From year or date</source>
        <translation>Ab Jahr oder Datum</translation>
    </message>
    <message>
        <source>Both rated at least</source>
        <translation>Wertung beider ab</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>To year or date</source>
        <translation>Bis Jahr oder Datum</translation>
    </message>
    <message>
        <source>Both rated at most</source>
        <translation>Wertung beider bis</translation>
    </message>
    <message>
        <source>Write a date as 2024, 2024-05 or 2024-05-31</source>
        <translation>Schreibe ein Datum als 2024, 2024-05 oder 2024-05-31</translation>
    </message>
    <message>
        <source>Write a rating as a number, such as 1800</source>
        <translation>Schreibe eine Wertung als Zahl, etwa 1800</translation>
    </message>
    <message>
        <source>That of the player named, or else your own</source>
        <translation>Aus Sicht des genannten Spielers, sonst aus deiner</translation>
    </message>
</context>
<context>
    <name>FirstStepsDialog</name>
    <message>
        <source>The Rules in Short</source>
        <translation>Die Regeln in Kürze</translation>
    </message>
    <message>
        <source>Play a Gentle Game</source>
        <translation>Leichte Partie spielen</translation>
    </message>
    <message>
        <source>Trap the other king, and you win</source>
        <translation>Fang den anderen König, und du gewinnst</translation>
    </message>
    <message>
        <source>White begins, and then you take turns. Land on an enemy piece to take it. A king that is attacked is in check, and must be saved at once. If it cannot be, that is checkmate.</source>
        <translation>Weiß beginnt, dann zieht ihr abwechselnd. Zieh auf das Feld einer gegnerischen Figur, um sie zu schlagen. Ein angegriffener König steht im Schach und muss sofort gerettet werden. Geht das nicht, ist er schachmatt.</translation>
    </message>
    <message>
        <source>You need not remember it all. Click a piece to see where it can go. Your pieces that can be taken are marked, and Undo takes a move back.</source>
        <translation>Du musst dir nicht alles merken. Klicke auf eine Figur, um zu sehen, wohin sie ziehen kann. Deine Figuren in Gefahr sind markiert, und „Rückgängig“ nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two from its start, and takes diagonally. At the far side it becomes a queen, or another piece.</source>
        <translation>Der Bauer geht ein Feld vor, vom Startfeld auch zwei, und schlägt schräg. Auf der anderen Seite wird er zur Dame oder zu einer anderen Figur.</translation>
    </message>
</context>
<context>
    <name>FriendPage</name>
    <message>
        <source>&amp;Swap Colours</source>
        <translation>&amp;Farben tauschen</translation>
    </message>
    <message>
        <source>&amp;Random colours</source>
        <translation>Farben &amp;auslosen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>As many as you like, with a running score</source>
        <translation>Beliebig viele, mit laufendem Spielstand</translation>
    </message>
    <message>
        <source>The two players need different names</source>
        <translation>Die beiden Spieler brauchen verschiedene Namen</translation>
    </message>
    <message>
        <source>A piece can be given only from the usual start. Clear the position</source>
        <translation>Eine Figur lässt sich nur in der Grundstellung vorgeben. Lösche die Stellung</translation>
    </message>
    <message>
        <source>Time odds need a clock</source>
        <translation>Eine Zeitvorgabe braucht eine Uhr</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Partien</translation>
    </message>
    <message>
        <source>Names are remembered, and so is the score between you</source>
        <translation>Eure Namen und eure Bilanz werden gespeichert</translation>
    </message>
    <message>
        <source>This will be their first game</source>
        <translation>Das wird eure erste Partie</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Enter opens a game; Space sorts by the current column</source>
        <translation>Die Eingabetaste öffnet eine Partie; die Leertaste sortiert nach der aktuellen Spalte</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Neu öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where a game&apos;s letters change, your unsaved changes to it stay only in My Games.</source>
        <translation>Wo sich Zeichen einer Partie ändern, bleiben deine ungespeicherten Änderungen daran nur in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Reopen the file?</source>
        <translation>Datei neu öffnen?</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Meine Online-Partien abrufen…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Online Games…</source>
        <translation>Online-Partien…</translation>
    </message>
    <message>
        <source>Import File…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Recently Deleted</source>
        <translation>Zuletzt gelöscht</translation>
    </message>
    <message>
        <source>None of your own games matches. For somebody else&apos;s, type their name as Player.</source>
        <translation>Keine deiner eigenen Partien passt. Für fremde Partien gib den Namen unter „Spieler“ ein.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Keine Partie passt.</translation>
    </message>
    <message>
        <source>Deleted games, and games as they were before they lost moves, stay here for 30 days.</source>
        <translation>Gelöschte Partien und frühere Versionen gekürzter Partien bleiben 30 Tage hier.</translation>
    </message>
    <message>
        <source>Games appear here as you play. You can also bring in those that you played elsewhere.</source>
        <translation>Hier erscheinen die Partien, die du spielst. Du kannst auch anderswo gespielte hereinholen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Evaluation bar</source>
        <translation>Bewertungsbalken</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Who was ahead at each move</source>
        <translation>Wer bei jedem Zug besser stand</translation>
    </message>
    <message>
        <source>White is ahead</source>
        <translation>Weiß steht besser</translation>
    </message>
    <message>
        <source>Black is ahead</source>
        <translation>Schwarz steht besser</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>GuestLink</name>
    <message>
        <source>No game is hosted there</source>
        <translation>Dort wird keine Partie angeboten</translation>
    </message>
    <message>
        <source>There was no answer. Check the address, and the host&apos;s firewall</source>
        <translation>Keine Antwort. Prüfe die Adresse und die Firewall des Gastgebers</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Looking for a good move…</source>
        <translation>Ein guter Zug wird gesucht…</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The moves will appear here</source>
        <translation>Hier erscheinen die Züge</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host Network Game</source>
        <translation>Netzwerkpartie anbieten</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anbieten</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Deine Farbe</translation>
    </message>
    <message>
        <source>A random colour</source>
        <translation>Zufällige Farbe</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Dein Name</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Du &amp;spielst</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Uhr</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Spi&amp;elart</translation>
    </message>
    <message>
        <source>For a network that you trust, such as at home: the game is not encrypted.</source>
        <translation>Nur für ein Netzwerk, dem du vertraust, etwa zu Hause: Die Partie ist nicht verschlüsselt.</translation>
    </message>
</context>
<context>
    <name>HostLink</name>
    <message>
        <source>Give one of this computer&apos;s addresses in numbers</source>
        <translation>Gib eine Adresse dieses Computers in Zahlen an</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Partien importieren</translation>
    </message>
    <message>
        <source>Importing the pasted games</source>
        <translation>Eingefügte Partien werden importiert</translation>
    </message>
    <message>
        <source>Cancelled; doing it again adds the rest.</source>
        <translation>Abgebrochen; ein neuer Versuch ergänzt den Rest.</translation>
    </message>
</context>
<context>
    <name>InsightsTab</name>
    <message>
        <source>Review My Latest Games</source>
        <translation>Meine letzten Partien auswerten</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Meine Online-Partien abrufen…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Wertungsverlauf</translation>
    </message>
    <message>
        <source>Rated games will draw a line here.</source>
        <translation>Aus gewerteten Partien entsteht hier eine Kurve.</translation>
    </message>
    <message>
        <source>Finished games with this colour will show here.</source>
        <translation>Hier erscheinen beendete Partien mit dieser Farbe.</translation>
    </message>
    <message>
        <source>Score as White</source>
        <translation>Bilanz mit Weiß</translation>
    </message>
    <message>
        <source>Score as Black</source>
        <translation>Bilanz mit Schwarz</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>You missed it</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>You allowed it</source>
        <translation>Zugelassen</translation>
    </message>
    <message>
        <source>The forks, pins and mates that reviews find in your mistakes will show here.</source>
        <translation>Hier erscheinen die Gabeln, Fesselungen und Matts, die Auswertungen in deinen Fehlern finden.</translation>
    </message>
    <message>
        <source>Blunders by time left</source>
        <translation>Patzer nach Restzeit</translation>
    </message>
    <message>
        <source>Share of your moves</source>
        <translation>Anteil deiner Züge</translation>
    </message>
    <message>
        <source>Reviewed games that were played with a clock will show here.</source>
        <translation>Hier erscheinen ausgewertete Partien, die mit Uhr gespielt wurden.</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>Genauigkeit nach Phase</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Reviewed games will show here.</source>
        <translation>Hier erscheinen ausgewertete Partien.</translation>
    </message>
    <message>
        <source>Where games leave your repertoire</source>
        <translation>Abweichungen von deinem Repertoire</translation>
    </message>
    <message>
        <source>You left it</source>
        <translation>Von dir</translation>
    </message>
    <message>
        <source>Your opponent did</source>
        <translation>Vom Gegner</translation>
    </message>
    <message>
        <source>With a repertoire in Puzzles, the moves that left it will show here.</source>
        <translation>Mit einem Repertoire unter „Aufgaben“ erscheinen hier die Züge, die davon abwichen.</translation>
    </message>
    <message>
        <source>Add Repertoire…</source>
        <translation>Repertoire hinzufügen…</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Deine Partien werden gelesen…</translation>
    </message>
    <message>
        <source>Your rating, your openings and your usual mistakes will show here.
Finish a game, or bring some in. Above the games of a file, choose which player you are.</source>
        <translation>Hier erscheinen deine Wertung, deine Eröffnungen und deine typischen Fehler.
Beende eine Partie oder hol welche herein. Wähle über den Partien einer Datei, welcher Spieler du bist.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Waiting for a player</source>
        <translation>Warten auf einen Mitspieler</translation>
    </message>
    <message>
        <source>They choose Game ▸ Join Network Game and enter this code</source>
        <translation>Dein Mitspieler wählt Partie ▸ Netzwerkpartie beitreten und gibt diesen Code ein</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Beitrittscode</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Angebot beenden</translation>
    </message>
    <message>
        <source>
or </source>
        <translation>
oder </translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join Network Game</source>
        <translation>Netzwerkpartie beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Pick a game above, or type its address</source>
        <translation>Wähle oben eine Partie oder gib ihre Adresse ein</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Beitrittscode</translation>
    </message>
    <message>
        <source>Shown on the host&apos;s screen</source>
        <translation>Steht auf dem Bildschirm des Gastgebers</translation>
    </message>
    <message>
        <source>Pick a game, or type its address</source>
        <translation>Wähle eine Partie oder gib ihre Adresse ein</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Join &amp;code</source>
        <translation>&amp;Beitrittscode</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Dein Name</translation>
    </message>
</context>
<context>
    <name>LearnPlace</name>
    <message>
        <source>Finish the Stage</source>
        <translation>Kapitel beenden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>For all three stars, do it with no hint and no slip.</source>
        <translation>Alle drei Sterne gibt es ohne Tipp und ohne Fehler.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>All Stages</source>
        <translation>Alle Kapitel</translation>
    </message>
</context>
<context>
    <name>LibraryPlace</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Adding games to review</source>
        <translation>Partien werden zur Auswertung vorgemerkt</translation>
    </message>
    <message>
        <source>There is nothing new to review in those games</source>
        <translation>In diesen Partien gibt es nichts Neues auszuwerten</translation>
    </message>
    <message>
        <source>First choose an imported file or an online account at the left</source>
        <translation>Wähle zuerst links eine importierte Datei oder ein Online-Konto</translation>
    </message>
    <message>
        <source>Remove Collection</source>
        <translation>Sammlung entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Only a part was removed.</source>
        <translation>Nur ein Teil wurde entfernt.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Engine line</source>
        <translation>Engine-Variante</translation>
    </message>
    <message>
        <source>Add this line as a variation</source>
        <translation>Diese Zugfolge als Variante hinzufügen</translation>
    </message>
</context>
<context>
    <name>LinkNotices</name>
    <message>
        <source>Hosting is held up</source>
        <translation>Das Anbieten stockt</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>You can go on waiting, or claim the win</source>
        <translation>Du kannst weiter warten oder den Sieg beanspruchen</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>Sieg beanspruchen</translation>
    </message>
    <message>
        <source>Another game is hosted at that address now</source>
        <translation>Unter dieser Adresse wird jetzt eine andere Partie angeboten</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Joining a game</source>
        <translation>Beitritt zur Partie</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Learn chess</source>
        <translation>Schach lernen</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Weitere Lektionen</translation>
    </message>
    <message>
        <source>Play a whole game</source>
        <translation>Richtige Partie</translation>
    </message>
    <message>
        <source>A gentle opponent</source>
        <translation>Ein sanfter Gegner</translation>
    </message>
    <message>
        <source>Play a Whole Game</source>
        <translation>Ganze Partie spielen</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>Bibli&amp;othek</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reopen wi&amp;th Encoding</source>
        <translation>&amp;Mit Kodierung neu öffnen</translation>
    </message>
    <message>
        <source>&amp;Games in File…</source>
        <translation>&amp;Partien in der Datei…</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>&amp;Vorherige Partie</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>&amp;Nächste Partie</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export Board as Picture…</source>
        <translation>&amp;Brett als Bild exportieren…</translation>
    </message>
    <message>
        <source>Pr&amp;int Game…</source>
        <translation>Partie &amp;drucken…</translation>
    </message>
    <message>
        <source>Save Game as P&amp;DF…</source>
        <translation>Partie &amp;als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>A&amp;rbeitsblatt…</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>Pr&amp;ofil</translation>
    </message>
    <message>
        <source>&amp;New Profile…</source>
        <translation>&amp;Neues Profil…</translation>
    </message>
    <message>
        <source>&amp;Change or Remove Profile…</source>
        <translation>&amp;Profil ändern oder entfernen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Copy E&amp;valuation</source>
        <translation>&amp;Bewertung kopieren</translation>
    </message>
    <message>
        <source>Game &amp;Details…</source>
        <translation>&amp;Partiedaten…</translation>
    </message>
    <message>
        <source>&amp;Set Up Position…</source>
        <translation>&amp;Stellung aufbauen…</translation>
    </message>
    <message>
        <source>Co&amp;mment…</source>
        <translation>&amp;Kommentar…</translation>
    </message>
    <message>
        <source>&amp;Glyph</source>
        <translation>Sy&amp;mbol</translation>
    </message>
    <message>
        <source>Promote Var&amp;iation</source>
        <translation>&amp;Variante aufwerten</translation>
    </message>
    <message>
        <source>R&amp;eplace Move</source>
        <translation>&amp;Zug ersetzen</translation>
    </message>
    <message>
        <source>Delete from &amp;Here</source>
        <translation>&amp;Ab hier löschen</translation>
    </message>
    <message>
        <source>Restore De&amp;leted Moves</source>
        <translation>&amp;Gelöschte Züge wiederherstellen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Copy P&amp;osition (FEN)</source>
        <translation>S&amp;tellung kopieren (FEN)</translation>
    </message>
    <message>
        <source>&amp;Copy Game (PGN)</source>
        <translation>Partie k&amp;opieren (PGN)</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Position</source>
        <translation>Partie o&amp;der Stellung einfügen</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Ne&amp;ue Partie…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>H&amp;ost Network Game…</source>
        <translation>Netzwerkpartie &amp;anbieten…</translation>
    </message>
    <message>
        <source>&amp;Join Network Game…</source>
        <translation>Net&amp;zwerkpartie beitreten…</translation>
    </message>
    <message>
        <source>Cont&amp;inue in Play</source>
        <translation>Unter „&amp;Spielen“ fortsetzen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play &amp;from Here…</source>
        <translation>Ab &amp;hier spielen…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Type a Move</source>
        <translation>Zu&amp;g eingeben</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Tra&amp;iner</translation>
    </message>
    <message>
        <source>Mar&amp;k Pieces in Danger</source>
        <translation>Figuren in Gefahr &amp;markieren</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>&amp;Remis anbieten</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>Aufge&amp;ben</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Anal&amp;ysieren</translation>
    </message>
    <message>
        <source>E&amp;xplore Openings</source>
        <translation>Eröffnungen er&amp;kunden</translation>
    </message>
    <message>
        <source>Sho&amp;w Threat</source>
        <translation>Dr&amp;ohung zeigen</translation>
    </message>
    <message>
        <source>Re&amp;view Game</source>
        <translation>Partie aus&amp;werten</translation>
    </message>
    <message>
        <source>Review A&amp;gain</source>
        <translation>&amp;Erneut auswerten</translation>
    </message>
    <message>
        <source>Show Wh&amp;y</source>
        <translation>Grun&amp;d zeigen</translation>
    </message>
    <message>
        <source>&amp;Retry My Mistakes</source>
        <translation>Feh&amp;ler üben</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>E&amp;ngines…</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>&amp;Heute</translation>
    </message>
    <message>
        <source>&amp;All Practice</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Next Exercise</source>
        <translation>Nä&amp;chste Übung</translation>
    </message>
    <message>
        <source>Open in St&amp;udy</source>
        <translation>&amp;In Analyse öffnen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;Open PGN as Puzzles…</source>
        <translation>&amp;PGN als Aufgaben öffnen…</translation>
    </message>
    <message>
        <source>Add &amp;Repertoire…</source>
        <translation>&amp;Repertoire hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Import Puzzle Database…</source>
        <translation>&amp;Aufgabendatenbank importieren…</translation>
    </message>
    <message>
        <source>&amp;My Games</source>
        <translation>&amp;Meine Partien</translation>
    </message>
    <message>
        <source>I&amp;nsights</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Recently &amp;Deleted</source>
        <translation>&amp;Zuletzt gelöscht</translation>
    </message>
    <message>
        <source>&amp;Find This Position</source>
        <translation>Diese Stellung &amp;finden</translation>
    </message>
    <message>
        <source>&amp;Import File…</source>
        <translation>&amp;Datei importieren…</translation>
    </message>
    <message>
        <source>&amp;Online Games…</source>
        <translation>&amp;Online-Partien…</translation>
    </message>
    <message>
        <source>Remove &amp;Collection…</source>
        <translation>Sammlung &amp;entfernen…</translation>
    </message>
    <message>
        <source>Re&amp;view Selected Games</source>
        <translation>&amp;Ausgewählte Partien auswerten</translation>
    </message>
    <message>
        <source>&amp;Export Selected Games…</source>
        <translation>Ausgewählte &amp;Partien exportieren…</translation>
    </message>
    <message>
        <source>De&amp;lete Selected Games</source>
        <translation>Ausgewählte Partien &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Si&amp;chern…</translation>
    </message>
    <message>
        <source>&amp;Restore from Backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>A&amp;ufgaben</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Li&amp;brary</source>
        <translation>&amp;Bibliothek</translation>
    </message>
    <message>
        <source>&amp;Start of Game</source>
        <translation>&amp;Partieanfang</translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation>&amp;Vorheriger Zug</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Letzter &amp;Zug</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>Nä&amp;chste Variante</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Abspi&amp;elen</translation>
    </message>
    <message>
        <source>&amp;Flip Board</source>
        <translation>Brett &amp;drehen</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>Presentat&amp;ion</source>
        <translation>P&amp;räsentation</translation>
    </message>
    <message>
        <source>&amp;Demonstration Board…</source>
        <translation>De&amp;mobrett…</translation>
    </message>
    <message>
        <source>Read &amp;Out Position</source>
        <translation>S&amp;tellung vorlesen</translation>
    </message>
    <message>
        <source>Read Out &amp;Clocks</source>
        <translation>U&amp;hren vorlesen</translation>
    </message>
    <message>
        <source>The &amp;Rules in Short</source>
        <translation>&amp;Die Regeln in Kürze</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About chessapp</source>
        <translation>Über &amp;chessapp</translation>
    </message>
</context>
<context>
    <name>MorePuzzles</name>
    <message>
        <source>Import Puzzle Database</source>
        <translation>Aufgabendatenbank importieren</translation>
    </message>
    <message>
        <source>Puzzle databases (*.csv *.zst *.bz2 *.xz *.gz *.zip)</source>
        <translation>Aufgabendatenbanken (*.csv *.zst *.bz2 *.xz *.gz *.zip)</translation>
    </message>
    <message>
        <source>Downloading the lichess puzzles</source>
        <translation>Die lichess-Aufgaben werden heruntergeladen</translation>
    </message>
    <message>
        <source>The download failed.</source>
        <translation>Der Download ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
</context>
<context>
    <name>NearbyGames</name>
    <message>
        <source>Games on this network</source>
        <translation>Partien in diesem Netzwerk</translation>
    </message>
    <message>
        <source>Looking for games on this network…</source>
        <translation>Partien in diesem Netzwerk werden gesucht…</translation>
    </message>
    <message>
        <source>This network cannot be searched.</source>
        <translation>Dieses Netzwerk lässt sich nicht durchsuchen.</translation>
    </message>
    <message>
        <source>You can also type the address that the host is shown.</source>
        <translation>Du kannst auch die Adresse eingeben, die der Gastgeber sieht.</translation>
    </message>
    <message>
        <source>With a clock</source>
        <translation>Mit Uhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>A game of chess</source>
        <translation>Eine Schachpartie</translation>
    </message>
</context>
<context>
    <name>NetworkPage</name>
    <message>
        <source>Host a game</source>
        <translation>Partie anbieten</translation>
    </message>
    <message>
        <source>You choose the clock and colours, and get a code to tell the other player</source>
        <translation>Du wählst Uhr und Farben und bekommst einen Code für deinen Mitspieler</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Partie beitreten</translation>
    </message>
    <message>
        <source>The other player is hosting, and has told you the code</source>
        <translation>Dein Mitspieler bietet die Partie an und hat dir den Code genannt</translation>
    </message>
    <message>
        <source>Both computers need chessapp, and must be on the same network.</source>
        <translation>Beide Computer brauchen chessapp und müssen im selben Netzwerk sein.</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;Computer</source>
        <translation>&amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Friend</source>
        <translation>&amp;Zu zweit</translation>
    </message>
    <message>
        <source>Netw&amp;ork</source>
        <translation>&amp;Netzwerk</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Z&amp;uschauen</translation>
    </message>
</context>
<context>
    <name>NewGames</name>
    <message>
        <source>The game is over here. Go back to an earlier move</source>
        <translation>Hier ist die Partie zu Ende. Geh zu einem früheren Zug zurück</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave the network game?</source>
        <translation>Netzwerkpartie verlassen?</translation>
    </message>
    <message>
        <source>The unfinished game is kept in the Library</source>
        <translation>Die angefangene Partie bleibt in der Bibliothek</translation>
    </message>
</context>
<context>
    <name>NoteEditing</name>
    <message>
        <source>The result went with the moves.</source>
        <translation>Mit den Zügen wurde auch das Ergebnis entfernt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Online Games</source>
        <translation>Online-Partien</translation>
    </message>
    <message>
        <source>Name on that site</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>These are &amp;my games</source>
        <translation>&amp;Das sind meine Partien</translation>
    </message>
    <message>
        <source>No password is needed. Only the name is sent, and only when you ask for games.</source>
        <translation>Du brauchst kein Passwort. Nur der Name wird gesendet, und nur wenn du Partien abrufst.</translation>
    </message>
    <message>
        <source>&amp;Fetch Games</source>
        <translation>&amp;Partien abrufen</translation>
    </message>
    <message>
        <source>A name there has two or more letters, digits, _ or -, and no spaces.</source>
        <translation>Ein Name besteht dort aus mindestens zwei Buchstaben, Ziffern, _ oder -, ohne Leerzeichen.</translation>
    </message>
</context>
<context>
    <name>OnwardButton</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>Stopped: the rest of the file is not listed</source>
        <translation>Gestoppt: Der Rest der Datei ist nicht aufgelistet</translation>
    </message>
    <message>
        <source>The file has changed on disk, so it is listed anew</source>
        <translation>Die Datei wurde von außen geändert und wird neu aufgelistet</translation>
    </message>
</context>
<context>
    <name>OpeningsPage</name>
    <message>
        <source>Games to explore</source>
        <translation>Partien zum Erkunden</translation>
    </message>
    <message>
        <source>List them in the Library</source>
        <translation>In der Bibliothek auflisten</translation>
    </message>
    <message>
        <source>Built-in book</source>
        <translation>Eingebautes Buch</translation>
    </message>
    <message>
        <source>My games as White</source>
        <translation>Meine Weißpartien</translation>
    </message>
    <message>
        <source>My games as Black</source>
        <translation>Meine Schwarzpartien</translation>
    </message>
    <message>
        <source>All played here</source>
        <translation>Alle hier gespielten</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Not while a network game is going on.</source>
        <translation>Nicht während einer Netzwerkpartie.</translation>
    </message>
    <message>
        <source>This diagram lacks a king.</source>
        <translation>In diesem Diagramm fehlt ein König.</translation>
    </message>
    <message>
        <source>The book has nothing on this position.</source>
        <translation>Zu dieser Stellung steht nichts im Buch.</translation>
    </message>
    <message>
        <source>None of these games reached this position.</source>
        <translation>Keine dieser Partien hat diese Stellung erreicht.</translation>
    </message>
    <message>
        <source>With this position</source>
        <translation>Mit dieser Stellung</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>This engine has no options.</source>
        <translation>Diese Engine hat keine Optionen.</translation>
    </message>
</context>
<context>
    <name>OwnFiles</name>
    <message>
        <source>Open PGN as Puzzles</source>
        <translation>PGN als Aufgaben öffnen</translation>
    </message>
    <message>
        <source>Add Repertoire</source>
        <translation>Repertoire hinzufügen</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Which side do you play?</source>
        <translation>Welche Seite spielst du?</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Nur teilweise verstanden</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>The clipboard holds no game and no position</source>
        <translation>Die Zwischenablage enthält weder Partie noch Stellung</translation>
    </message>
    <message>
        <source>There is no game in it</source>
        <translation>Es ist keine Partie darin</translation>
    </message>
    <message>
        <source>Add All to My Games</source>
        <translation>Alle in „Meine Partien“</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>More games were pasted</source>
        <translation>Es wurden weitere Partien eingefügt</translation>
    </message>
</context>
<context>
    <name>PersonBox</name>
    <message>
        <source>Type a name, or play as a guest</source>
        <translation>Namen eingeben oder als Gast spielen</translation>
    </message>
</context>
<context>
    <name>PlayPlace</name>
    <message>
        <source>Game over</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Neues</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>The game is open again. No move was taken back. Redo returns the result</source>
        <translation>Die Partie ist wieder offen. Kein Zug wurde zurückgenommen. „Wiederholen“ holt das Ergebnis zurück</translation>
    </message>
    <message>
        <source>The last move was taken back, with its notes and the result. Redo returns them</source>
        <translation>Der letzte Zug wurde samt Anmerkungen und Ergebnis zurückgenommen. „Wiederholen“ holt alles zurück</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to play on</source>
        <translation>Das ist eine frühere Stellung. Geh zum letzten Zug, um weiterzuspielen</translation>
    </message>
    <message>
        <source>This move is not part of the game. Press End to play on</source>
        <translation>Dieser Zug gehört nicht zur Partie. Drücke die Taste Ende, um weiterzuspielen</translation>
    </message>
    <message>
        <source>That side is not yours to move</source>
        <translation>Diese Seite spielst nicht du</translation>
    </message>
    <message>
        <source>The last game was changed in Study, and is open there</source>
        <translation>Die letzte Partie wurde unter „Analyse“ geändert und ist dort geöffnet</translation>
    </message>
</context>
<context>
    <name>PositionDialog</name>
    <message>
        <source>Set Up Position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Use Position</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Choose &amp;Players…</source>
        <translation>&amp;Spieler wählen…</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>&amp;Am Zug</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Rochade Weiß</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Rochade Schwarz</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>&amp;En passant</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Spiela&amp;rt</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>A&amp;nfang</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: arrows, then K for a white king, k for a black one, and so on; Delete removes.</source>
        <translation>Zieh Figuren aufs Brett oder vom Brett weg. Mit der Tastatur: Pfeiltasten, dann der englische Buchstabe: K für einen weißen König, k für einen schwarzen und so weiter; Entf entfernt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>Zurück zum Brett</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Gemischte Aufgaben</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Add a repertoire…</source>
        <translation>Repertoire hinzufügen…</translation>
    </message>
    <message>
        <source>Any PGN file with variations</source>
        <translation>Jede PGN-Datei mit Varianten</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s file…</source>
        <translation>Übungsdatei öffnen…</translation>
    </message>
    <message>
        <source>A PGN of exercises, with the solutions hidden</source>
        <translation>Eine PGN aus dem Unterricht, mit verdeckten Lösungen</translation>
    </message>
    <message>
        <source>Download the lichess puzzles</source>
        <translation>lichess-Aufgaben herunterladen</translation>
    </message>
    <message>
        <source>Millions more. Needs about 1 GB of disk</source>
        <translation>Millionen weitere. Braucht etwa 1&#xa0;GB Platz</translation>
    </message>
    <message>
        <source>Import a puzzle database…</source>
        <translation>Aufgabendatenbank importieren…</translation>
    </message>
    <message>
        <source>By theme</source>
        <translation>Nach Thema</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>Repertoires</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mehr Aufgaben</translation>
    </message>
    <message>
        <source>It replaces the one that was imported before</source>
        <translation>Sie ersetzt die zuvor importierte</translation>
    </message>
    <message>
        <source>lichess_db_puzzle.csv.zst</source>
        <translation>lichess_db_puzzle.csv.zst</translation>
    </message>
    <message>
        <source>Remove this repertoire. Its file and your progress stay</source>
        <translation>Dieses Repertoire entfernen. Die Datei und dein Fortschritt bleiben</translation>
    </message>
</context>
<context>
    <name>Practising</name>
    <message>
        <source>All Practice</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Alles geschafft</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Hier ist noch nichts</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Restart &amp;Now</source>
        <translation>&amp;Jetzt neu starten</translation>
    </message>
    <message>
        <source>This applies from the next start.</source>
        <translation>Das gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Töne abspielen</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>&amp;Immer in eine Dame umwandeln</translation>
    </message>
    <message>
        <source>&amp;Turn the board after each move when two people play</source>
        <translation>Beim &amp;Spiel zu zweit das Brett nach jedem Zug drehen</translation>
    </message>
    <message>
        <source>&amp;Mark my pieces that can be taken for nothing, or too cheaply</source>
        <translation>Gefahren: &amp;meine Figuren markieren, die verloren gehen können</translation>
    </message>
    <message>
        <source>The computer replies at &amp;once</source>
        <translation>&amp;Der Computer antwortet sofort</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Mo&amp;ves</source>
        <translation>&amp;Zugnotation</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Br&amp;ett</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>Fig&amp;uren</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>From a folder of wK.svg … bP.svg</source>
        <translation>Aus einem Ordner mit wK.svg … bP.svg</translation>
    </message>
    <message>
        <source>Choose a Piece Set</source>
        <translation>Figurensatz wählen</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. Esc leaves.</source>
        <translation>Mit den Pfeiltasten gehst du durch die Partie. Esc beendet.</translation>
    </message>
    <message>
        <source>Chess board</source>
        <translation>Schachbrett</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move in the preview</source>
        <translation>Zug in der Vorschau</translation>
    </message>
</context>
<context>
    <name>PrintRunner</name>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>An den Drucker gesendet</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Die Seiten werden vorbereitet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>What the engine printed</source>
        <translation>Ausgabe der Engine</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>Sie hat nichts ausgegeben.</translation>
    </message>
</context>
<context>
    <name>PrintoutDialog</name>
    <message>
        <source>What the Engine Printed</source>
        <translation>Ausgabe der Engine</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>What Was Not Understood</source>
        <translation>Was nicht verstanden wurde</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Where a move cannot be read, its line ends. All else was read as written.</source>
        <translation>Wo ein Zug nicht lesbar ist, endet seine Variante. Alles andere wurde unverändert gelesen.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>New Profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>Profil ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A profile keeps your games and scores apart from those of others at this computer.</source>
        <translation>Ein Profil trennt deine Partien und Ergebnisse von denen anderer an diesem Computer.</translation>
    </message>
    <message>
        <source>Your games and scores stay yours under a new name.</source>
        <translation>Deine Partien und Ergebnisse bleiben dir auch unter neuem Namen.</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Remove Profile</source>
        <translation>Profil entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ProfileMenu</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Places</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Show these games</source>
        <translation>Diese Partien zeigen</translation>
    </message>
</context>
<context>
    <name>ReachBoard</name>
    <message>
        <source>Demonstration board</source>
        <translation>Demobrett</translation>
    </message>
</context>
<context>
    <name>ReplaceNotices</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make the right move on the board.</source>
        <translation>Spiele den richtigen Zug auf dem Brett.</translation>
    </message>
    <message>
        <source>A variation no longer fits.</source>
        <translation>Eine Variante passt nicht mehr.</translation>
    </message>
    <message>
        <source>The result was removed.</source>
        <translation>Das Ergebnis wurde entfernt.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Pause &amp;Replay</source>
        <translation>Absp&amp;ielen anhalten</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Abspi&amp;elen</translation>
    </message>
</context>
<context>
    <name>Retrying</name>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Reviews</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Play from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>Fortschritt der Auswertung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>Fehler üben</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Grund zeigen</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>The review has not finished yet</source>
        <translation>Die Auswertung ist noch nicht fertig</translation>
    </message>
    <message>
        <source>There are no mistakes to retry</source>
        <translation>Es gibt keine Fehler zum Üben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Whose mistakes?</source>
        <translation>Wessen Fehler?</translation>
    </message>
    <message>
        <source>Choose the side that you played.</source>
        <translation>Wähle die Seite, die du gespielt hast.</translation>
    </message>
    <message>
        <source>The review stopped, because its moves are no longer on the board</source>
        <translation>Die Auswertung wurde gestoppt, weil ihre Züge nicht mehr auf dem Brett sind</translation>
    </message>
    <message>
        <source>Press W on a mistake to see why. Puzzles will drill you on it</source>
        <translation>Drücke bei einem Fehler W, um den Grund zu sehen. Unter „Aufgaben“ kannst du ihn üben</translation>
    </message>
    <message>
        <source>Click a moment, then press W to see it played out</source>
        <translation>Klicke auf einen Moment und drücke W, um ihn vorgespielt zu sehen</translation>
    </message>
    <message>
        <source>The review found no mistakes</source>
        <translation>Die Auswertung hat keine Fehler gefunden</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save Game As</source>
        <translation>Partie speichern unter</translation>
    </message>
    <message>
        <source>The window will close when the file is saved</source>
        <translation>Das Fenster schließt sich, sobald die Datei gespeichert ist</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Die Datei gibt es schon</translation>
    </message>
    <message>
        <source>The last save is still being written</source>
        <translation>Das letzte Speichern läuft noch</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>SeatButtons</name>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Claim Draw</source>
        <translation>Remis beanspruchen</translation>
    </message>
    <message>
        <source>Offer Draw</source>
        <translation>Remis anbieten</translation>
    </message>
</context>
<context>
    <name>SelectedGames</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play on, with its opponent and clocks</source>
        <translation>Mit demselben Gegner und denselben Uhren weiterspielen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Open in Study</source>
        <translation>In Analyse öffnen</translation>
    </message>
    <message>
        <source>First select some games of a collection</source>
        <translation>Wähle zuerst Partien einer Sammlung aus</translation>
    </message>
    <message>
        <source>A network game cannot be deleted while it is being played</source>
        <translation>Eine laufende Netzwerkpartie lässt sich nicht löschen</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Löschen läuft</translation>
    </message>
    <message>
        <source>Bringing games back</source>
        <translation>Partien werden zurückgeholt</translation>
    </message>
    <message>
        <source>It was stopped part of the way.</source>
        <translation>Der Vorgang wurde mittendrin gestoppt.</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Partien exportieren</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Show the square cursor</source>
        <translation>Feldcursor zeigen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Pick up or put down a piece</source>
        <translation>Figur aufnehmen oder absetzen</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Eingabe oder Leertaste</translation>
    </message>
    <message>
        <source>Choose a promotion</source>
        <translation>Umwandlungsfigur wählen</translation>
    </message>
    <message>
        <source>The piece&apos;s letter</source>
        <translation>Buchstabe der Figur</translation>
    </message>
    <message>
        <source>Cancel, or hide the cursor</source>
        <translation>Abbrechen oder Cursor ausblenden</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Draw an arrow or a circle</source>
        <translation>Pfeil oder Kreis zeichnen</translation>
    </message>
    <message>
        <source>Right mouse button, with Shift or Alt</source>
        <translation>Rechte Maustaste, mit Umschalt oder Alt</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Right, Space, Page Down or a click</source>
        <translation>Rechts, Leertaste, Bild ab oder Klick</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorheriger Zug</translation>
    </message>
    <message>
        <source>Left or Page Up</source>
        <translation>Links oder Bild auf</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Präsentation verlassen</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
</context>
<context>
    <name>ShowWhy</name>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>SideSummary</name>
    <message>
        <source>Accuracy: 100% would be the engine&apos;s own choice at every move</source>
        <translation>Genauigkeit: 100% hieße, jeder Zug war die Wahl der Engine</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>There is a better move.</source>
        <translation>Es gibt einen besseren Zug.</translation>
    </message>
    <message>
        <source>Let&apos;s see why…</source>
        <translation>Mal sehen, warum…</translation>
    </message>
    <message>
        <source>To try another move, take this one back with Undo</source>
        <translation>Nimm diesen Zug mit „Rückgängig“ zurück, um einen anderen zu probieren</translation>
    </message>
    <message>
        <source>There is no move left to find here</source>
        <translation>Hier gibt es keinen Zug mehr zu finden</translation>
    </message>
    <message>
        <source>Wait for the other side&apos;s move</source>
        <translation>Warte auf den Zug der Gegenseite</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to try one</source>
        <translation>Das ist eine frühere Stellung. Geh zum letzten Zug, um einen Zug zu probieren</translation>
    </message>
</context>
<context>
    <name>SourceHeader</name>
    <message>
        <source>Whose games these are</source>
        <translation>Wessen Partien das sind</translation>
    </message>
    <message>
        <source>Your own games count in Insights, and Puzzles drills their mistakes.</source>
        <translation>Deine eigenen Partien zählen in der Statistik, und unter „Aufgaben“ übst du ihre Fehler.</translation>
    </message>
    <message>
        <source>If your name is not here, type it as Player.</source>
        <translation>Wenn dein Name fehlt, gib ihn unter „Spieler“ ein.</translation>
    </message>
    <message>
        <source>Fetch New</source>
        <translation>Neue abrufen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not my games</source>
        <translation>Nicht meine Partien</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>SourceList</name>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
</context>
<context>
    <name>StartCards</name>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>From very gentle to very strong</source>
        <translation>Von ganz sanft bis sehr stark</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>At this computer, with scores and handicaps</source>
        <translation>An diesem Computer, mit Spielstand und Vorgaben</translation>
    </message>
    <message>
        <source>Play over the network</source>
        <translation>Im Netzwerk</translation>
    </message>
    <message>
        <source>With another computer in your home</source>
        <translation>Mit einem anderen Computer bei dir zu Hause</translation>
    </message>
    <message>
        <source>New to chess?</source>
        <translation>Neu im Schach?</translation>
    </message>
    <message>
        <source>Learn it step by step</source>
        <translation>Lerne es Schritt für Schritt</translation>
    </message>
</context>
<context>
    <name>Stoppages</name>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Its clock waits until it is ready.</source>
        <translation>Ihre Uhr wartet, bis sie bereit ist.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Restart It</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Have It Forfeit</source>
        <translation>Sieg beanspruchen</translation>
    </message>
    <message>
        <source>The engine cannot go on</source>
        <translation>Die Engine kann nicht weiterspielen</translation>
    </message>
</context>
<context>
    <name>StudyPlace</name>
    <message>
        <source>A copy. Changes here do not reach the game in Play.</source>
        <translation>Eine Kopie. Änderungen hier wirken nicht auf die Partie unter „Spielen“.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Nur teilweise verstanden</translation>
    </message>
    <message>
        <source>The Game</source>
        <translation>Die Partie</translation>
    </message>
    <message>
        <source>This Copy</source>
        <translation>Diese Kopie</translation>
    </message>
    <message>
        <source>You have changed this copy. My Games keeps both.</source>
        <translation>Du hast diese Kopie geändert. Beide bleiben in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Continue which one?</source>
        <translation>Welche fortsetzen?</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>Game Details</source>
        <translation>Partiedaten</translation>
    </message>
    <message>
        <source>YYYY.MM.DD, with ? for what is not known</source>
        <translation>JJJJ.MM.TT, mit ? für Unbekanntes</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>1–0  White won</source>
        <translation>1–0  Sieg für Weiß</translation>
    </message>
    <message>
        <source>0–1  Black won</source>
        <translation>0–1  Sieg für Schwarz</translation>
    </message>
    <message>
        <source>½–½  Draw</source>
        <translation>½–½  Remis</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Weitere Tags</translation>
    </message>
    <message>
        <source>Other tag</source>
        <translation>Weiteres Tag</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Write the date as in 2024.03.17, or 2024.??.?? if only the year is known</source>
        <translation>Schreibe das Datum wie 2024.03.17, oder 2024.??.??, wenn nur das Jahr bekannt ist</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Weiß</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Schwarz</translation>
    </message>
    <message>
        <source>Res&amp;ult</source>
        <translation>&amp;Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Turnier</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Ort</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>Rou&amp;nd</source>
        <translation>&amp;Runde</translation>
    </message>
    <message>
        <source>&amp;Add Tag</source>
        <translation>Tag &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove Tag</source>
        <translation>T&amp;ag entfernen</translation>
    </message>
</context>
<context>
    <name>TaskPanel</name>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Right. Keep going</source>
        <translation>Richtig. Weiter so</translation>
    </message>
</context>
<context>
    <name>TermsChooser</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Ausgangsstellung</translation>
    </message>
    <message>
        <source>From the usual start, or paste a position (FEN)</source>
        <translation>Grundstellung, oder eine Stellung einfügen (FEN)</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>U&amp;hr</translation>
    </message>
</context>
<context>
    <name>UnstoredGames</name>
    <message>
        <source>All games are stored again</source>
        <translation>Alle Partien sind wieder gespeichert</translation>
    </message>
    <message>
        <source>Using another library</source>
        <translation>Andere Bibliothek in Gebrauch</translation>
    </message>
    <message>
        <source>A game is not stored</source>
        <translation>Eine Partie ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Anderswo speichern…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Another chessapp window has changed this game too. My Games keeps both versions.</source>
        <translation>Ein anderes chessapp-Fenster hat diese Partie auch geändert. Beide Versionen bleiben in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Two versions</source>
        <translation>Zwei Versionen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save Games Elsewhere</source>
        <translation>Partien anderswo speichern</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>Two computers play each other. You can pause them at any time</source>
        <translation>Zwei Computer spielen gegeneinander. Du kannst sie jederzeit anhalten</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>To try a move of your own, go back to the game</source>
        <translation>Geh zurück zur Partie, um einen eigenen Zug zu probieren</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>This diagram lacks a king, so it cannot be played</source>
        <translation>In diesem Diagramm fehlt ein König, deshalb lässt es sich nicht spielen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your progress was not stored</source>
        <translation>Dein Fortschritt wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Pu&amp;zzles on a theme</source>
        <translation>&amp;Aufgaben zu einem Thema</translation>
    </message>
    <message>
        <source>A PGN &amp;file</source>
        <translation>&amp;PGN-Datei</translation>
    </message>
    <message>
        <source>Six positions on a page</source>
        <translation>Sechs Stellungen pro Seite</translation>
    </message>
    <message>
        <source>Twelve positions on a page</source>
        <translation>Zwölf Stellungen pro Seite</translation>
    </message>
    <message>
        <source>Mixed themes</source>
        <translation>Gemischte Themen</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Chess Exercises</source>
        <translation>Schachübungen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>Ch&amp;oose File…</source>
        <translation>Datei &amp;wählen…</translation>
    </message>
    <message>
        <source>Positions from</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>S&amp;chwierigkeit</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Positions on a page</source>
        <translation>Stellungen pro Seite</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>Tit&amp;el</translation>
    </message>
    <message>
        <source>Positions for a Worksheet</source>
        <translation>Stellungen für ein Arbeitsblatt</translation>
    </message>
    <message>
        <source>Finding the positions…</source>
        <translation>Stellungen werden gesucht…</translation>
    </message>
    <message>
        <source>Choose a file of set-up positions, or of games with a move marked ! or ?.</source>
        <translation>Wähle eine Datei mit aufgebauten Stellungen oder mit Partien, in denen ein Zug mit ! oder ? markiert ist.</translation>
    </message>
</context>
<context>
    <name>_Count</name>
    <message>
        <source>Show the next one</source>
        <translation>Zur nächsten Stelle</translation>
    </message>
</context>
<context>
    <name>_CrashReporter</name>
    <message>
        <source>Something went wrong inside chessapp.</source>
        <translation>In chessapp ist etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
</context>
<context>
    <name>_Diagram</name>
    <message>
        <source>Preview of the game</source>
        <translation>Vorschau der Partie</translation>
    </message>
</context>
<context>
    <name>clocks</name>
    <message>
        <source>1 minute (bullet)</source>
        <translation>1 Minute (Bullet)</translation>
    </message>
    <message>
        <source>2 minutes + 1 second a move (bullet)</source>
        <translation>2 Minuten + 1&#xa0;s pro Zug (Bullet)</translation>
    </message>
    <message>
        <source>3 minutes (blitz)</source>
        <translation>3 Minuten (Blitz)</translation>
    </message>
    <message>
        <source>3 minutes + 2 seconds a move (blitz)</source>
        <translation>3 Minuten + 2&#xa0;s pro Zug (Blitz)</translation>
    </message>
    <message>
        <source>5 minutes (blitz)</source>
        <translation>5 Minuten (Blitz)</translation>
    </message>
    <message>
        <source>5 minutes + 3 seconds a move (blitz)</source>
        <translation>5 Minuten + 3&#xa0;s pro Zug (Blitz)</translation>
    </message>
    <message>
        <source>10 minutes (rapid)</source>
        <translation>10 Minuten (Schnellschach)</translation>
    </message>
    <message>
        <source>10 minutes + 5 seconds a move (rapid)</source>
        <translation>10 Minuten + 5&#xa0;s pro Zug (Schnellschach)</translation>
    </message>
    <message>
        <source>15 minutes + 10 seconds a move (rapid)</source>
        <translation>15 Minuten + 10&#xa0;s pro Zug (Schnellschach)</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 Minuten</translation>
    </message>
    <message>
        <source>30 minutes, 5 seconds&apos; delay</source>
        <translation>30 Minuten, 5&#xa0;s Verzögerung</translation>
    </message>
    <message>
        <source>30 minutes + 20 seconds a move</source>
        <translation>30 Minuten + 20&#xa0;s pro Zug</translation>
    </message>
    <message>
        <source>60 minutes (classical)</source>
        <translation>60 Minuten (klassisch)</translation>
    </message>
    <message>
        <source>90 minutes + 30 seconds a move (classical)</source>
        <translation>90 Minuten + 30&#xa0;s pro Zug (klassisch)</translation>
    </message>
    <message>
        <source>The same, and 30 minutes more after move 40</source>
        <translation>Ebenso, plus 30 Minuten nach Zug 40</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Die Figuren</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>Drag the rook to the star.</source>
        <translation>Zieh den Turm auf den Stern.</translation>
    </message>
    <message>
        <source>The rook moves in straight lines. Get both stars.</source>
        <translation>Der Turm zieht immer gerade. Hol beide Sterne.</translation>
    </message>
    <message>
        <source>Squares have names: this star is on g6. It takes two moves to get there.</source>
        <translation>Felder haben Namen: Dieser Stern liegt auf g6. Dorthin brauchst du zwei Züge.</translation>
    </message>
    <message>
        <source>The letters and numbers at the edge give each square its name.</source>
        <translation>Die Buchstaben und Zahlen am Rand geben jedem Feld seinen Namen.</translation>
    </message>
    <message>
        <source>Get all the stars in as few moves as you can.</source>
        <translation>Hol alle Sterne mit so wenigen Zügen wie möglich.</translation>
    </message>
    <message>
        <source>The rook cannot jump over your pawns. Go round them.</source>
        <translation>Der Turm kann nicht über deine Bauern springen. Zieh außen herum.</translation>
    </message>
    <message>
        <source>Find the shortest way through all five stars.</source>
        <translation>Finde den kürzesten Weg über alle fünf Sterne.</translation>
    </message>
    <message>
        <source>A rook goes up, down, left or right, as far as it likes.</source>
        <translation>Der Turm zieht vor, zurück, nach links oder rechts, so weit er mag.</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Der Läufer</translation>
    </message>
    <message>
        <source>The bishop moves along slanting lines, called diagonals.</source>
        <translation>Der Läufer zieht schräg. Seine Wege heißen Diagonalen.</translation>
    </message>
    <message>
        <source>Zigzag to both stars.</source>
        <translation>Lauf im Zickzack zu beiden Sternen.</translation>
    </message>
    <message>
        <source>This star takes two moves.</source>
        <translation>Für diesen Stern brauchst du zwei Züge.</translation>
    </message>
    <message>
        <source>A bishop always stays on squares of one colour.</source>
        <translation>Ein Läufer bleibt immer auf Feldern derselben Farbe.</translation>
    </message>
    <message>
        <source>So you have two: one for the light squares, one for the dark.</source>
        <translation>Darum hast du zwei: einen für die hellen Felder, einen für die dunklen.</translation>
    </message>
    <message>
        <source>Find the shortest way through all the stars.</source>
        <translation>Finde den kürzesten Weg über alle Sterne.</translation>
    </message>
    <message>
        <source>A bishop goes along diagonals, as far as it likes.</source>
        <translation>Der Läufer zieht auf Diagonalen, so weit er mag.</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>Die Dame</translation>
    </message>
    <message>
        <source>The queen can move like a rook.</source>
        <translation>Die Dame kann wie ein Turm ziehen.</translation>
    </message>
    <message>
        <source>She can also move like a bishop.</source>
        <translation>Sie kann auch wie ein Läufer ziehen.</translation>
    </message>
    <message>
        <source>Use both kinds of move to get the stars.</source>
        <translation>Zieh gerade und schräg, um die Sterne zu holen.</translation>
    </message>
    <message>
        <source>She cannot reach this star in one move. Use two.</source>
        <translation>Diesen Stern erreicht sie nicht in einem Zug. Nimm zwei.</translation>
    </message>
    <message>
        <source>The queen goes the most ways. She is your strongest piece.</source>
        <translation>Die Dame hat die meisten Wege. Sie ist deine stärkste Figur.</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Der König</translation>
    </message>
    <message>
        <source>The king takes one small step at a time.</source>
        <translation>Der König macht immer nur einen kleinen Schritt.</translation>
    </message>
    <message>
        <source>He can step in any direction.</source>
        <translation>Er kann in jede Richtung gehen.</translation>
    </message>
    <message>
        <source>Slanting steps get him there sooner.</source>
        <translation>Mit schrägen Schritten ist er schneller da.</translation>
    </message>
    <message>
        <source>Walk the king to all the stars.</source>
        <translation>Führe den König zu allen Sternen.</translation>
    </message>
    <message>
        <source>He cannot jump. Walk round your pawns.</source>
        <translation>Er kann nicht springen. Geh um deine Bauern herum.</translation>
    </message>
    <message>
        <source>The king is slow, but he matters most. Always keep him safe.</source>
        <translation>Der König ist langsam, aber am wichtigsten. Pass immer gut auf ihn auf.</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Der Springer</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares, then one to the side.</source>
        <translation>Der Springer springt ein L: zwei Felder geradeaus, dann eins zur Seite.</translation>
    </message>
    <message>
        <source>Jump from star to star.</source>
        <translation>Spring von Stern zu Stern.</translation>
    </message>
    <message>
        <source>Only the knight can jump over other pieces.</source>
        <translation>Nur der Springer kann über andere Figuren springen.</translation>
    </message>
    <message>
        <source>Each jump lands on the other colour. This star takes two.</source>
        <translation>Jeder Sprung landet auf der anderen Farbe. Für diesen Stern brauchst du zwei.</translation>
    </message>
    <message>
        <source>This star is close, but it takes three jumps.</source>
        <translation>Dieser Stern ist nah, aber du brauchst drei Sprünge.</translation>
    </message>
    <message>
        <source>The knight is the hardest piece to learn, and you did it.</source>
        <translation>Der Springer ist am schwersten zu lernen, und du hast es geschafft.</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>Der Bauer</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, one square at a time.</source>
        <translation>Der Bauer geht geradeaus, immer ein Feld.</translation>
    </message>
    <message>
        <source>On its very first move, it may go two squares.</source>
        <translation>Bei seinem allerersten Zug darf er zwei Felder gehen.</translation>
    </message>
    <message>
        <source>A pawn takes one square diagonally forward. Take the pawn on the star.</source>
        <translation>Der Bauer schlägt ein Feld schräg nach vorn. Schlag den Bauern auf dem Stern.</translation>
    </message>
    <message>
        <source>A pawn can change its lane only by taking.</source>
        <translation>Nur beim Schlagen kann ein Bauer die Spur wechseln.</translation>
    </message>
    <message>
        <source>Pawns never go back, so do not walk past a star.</source>
        <translation>Bauern gehen nie zurück. Lauf also an keinem Stern vorbei.</translation>
    </message>
    <message>
        <source>At the far side, choose the queen: the pawn turns into her. Get both stars.</source>
        <translation>Wähle am anderen Ende die Dame: Der Bauer verwandelt sich. Hol beide Sterne.</translation>
    </message>
    <message>
        <source>Even the smallest piece can grow into a queen.</source>
        <translation>Selbst die kleinste Figur kann eine Dame werden.</translation>
    </message>
    <message>
        <source>Taking and checking</source>
        <translation>Schlagen und Schach geben</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>To take a piece, move onto its square.</source>
        <translation>Um eine Figur zu schlagen, ziehst du auf ihr Feld.</translation>
    </message>
    <message>
        <source>Take both black pieces.</source>
        <translation>Schlag beide schwarzen Figuren.</translation>
    </message>
    <message>
        <source>Take them all, one after another.</source>
        <translation>Schlag sie alle, eine nach der anderen.</translation>
    </message>
    <message>
        <source>One pawn guards the other. Take the guard first.</source>
        <translation>Ein Bauer deckt den anderen. Schlag zuerst den Beschützer.</translation>
    </message>
    <message>
        <source>Take them all, and never let your knight be taken.</source>
        <translation>Schlag sie alle, ohne dass dein Springer geschlagen werden kann.</translation>
    </message>
    <message>
        <source>Take them all, and never let your queen be taken.</source>
        <translation>Schlag sie alle, ohne dass deine Dame geschlagen werden kann.</translation>
    </message>
    <message>
        <source>Before you take, look whether your piece can be taken back.</source>
        <translation>Schau vor dem Schlagen, ob der Gegner zurückschlagen kann.</translation>
    </message>
    <message>
        <source>Keeping pieces safe</source>
        <translation>Figuren schützen</translation>
    </message>
    <message>
        <source>The bishop attacks your rook. Move the rook to a safe square.</source>
        <translation>Der Läufer greift deinen Turm an. Zieh den Turm auf ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Even a pawn can take a knight. Find a safe square for it.</source>
        <translation>Auch ein Bauer kann einen Springer schlagen. Bring deinen in Sicherheit.</translation>
    </message>
    <message>
        <source>Save your pawn. You can protect it with another pawn.</source>
        <translation>Rette deinen Bauern. Du kannst ihn mit einem anderen Bauern decken.</translation>
    </message>
    <message>
        <source>A protected piece is safe if its taker would be taken too.</source>
        <translation>Eine gedeckte Figur ist sicher: Wer sie schlägt, wird selbst geschlagen.</translation>
    </message>
    <message>
        <source>This pawn cannot run. Protect it with your rook.</source>
        <translation>Dieser Bauer kann nicht weglaufen. Decke ihn mit deinem Turm.</translation>
    </message>
    <message>
        <source>Your queen is attacked. Taking the attacker can save her too.</source>
        <translation>Deine Dame ist angegriffen. Du rettest sie auch, wenn du den Angreifer schlägst.</translation>
    </message>
    <message>
        <source>Find your piece that is in danger, and save it.</source>
        <translation>Finde deine Figur, die in Gefahr ist, und rette sie.</translation>
    </message>
    <message>
        <source>After each move of theirs, ask what it attacks.</source>
        <translation>Frag dich nach jedem Zug des Gegners: Was greift er an?</translation>
    </message>
    <message>
        <source>What pieces are worth</source>
        <translation>Der Wert der Figuren</translation>
    </message>
    <message>
        <source>A pawn is worth 1 point, and a knight 3. Take the most.</source>
        <translation>Ein Bauer ist 1 Punkt wert, ein Springer 3 Punkte. Schlage, was am meisten bringt.</translation>
    </message>
    <message>
        <source>A bishop is worth 3, and a rook 5. Take the most.</source>
        <translation>Ein Läufer ist 3 Punkte wert, ein Turm 5. Schlag, was am meisten bringt.</translation>
    </message>
    <message>
        <source>The queen is worth 9. Take the most.</source>
        <translation>Die Dame ist 9 Punkte wert. Schlag, was am meisten bringt.</translation>
    </message>
    <message>
        <source>Count what you would lose, too. Which capture wins the most?</source>
        <translation>Zähl auch mit, was du verlierst. Welcher Schlagzug bringt am meisten?</translation>
    </message>
    <message>
        <source>Giving 3 to get 5 is a good trade. Win the most points.</source>
        <translation>3 geben und 5 bekommen ist ein guter Tausch. Hol die meisten Punkte.</translation>
    </message>
    <message>
        <source>Look at every capture, and win the most points.</source>
        <translation>Schau dir jeden Schlagzug an und hol die meisten Punkte.</translation>
    </message>
    <message>
        <source>Pawn 1, knight 3, bishop 3, rook 5, queen 9. The king has no price.</source>
        <translation>Bauer 1, Springer 3, Läufer 3, Turm 5, Dame 9. Der König ist unbezahlbar.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Attack the king with your rook. That is called check.</source>
        <translation>Greif den König mit deinem Turm an. Das heißt Schach.</translation>
    </message>
    <message>
        <source>Give check with the bishop.</source>
        <translation>Gib Schach mit dem Läufer.</translation>
    </message>
    <message>
        <source>Give check with the knight.</source>
        <translation>Gib Schach mit dem Springer.</translation>
    </message>
    <message>
        <source>Even a pawn can give check.</source>
        <translation>Sogar ein Bauer kann Schach geben.</translation>
    </message>
    <message>
        <source>Give check, but do not let your queen be taken.</source>
        <translation>Gib Schach, aber lass dir die Dame nicht schlagen.</translation>
    </message>
    <message>
        <source>Find a check that loses nothing.</source>
        <translation>Finde ein Schach, bei dem du nichts verlierst.</translation>
    </message>
    <message>
        <source>A king in check must be saved at once.</source>
        <translation>Ein König im Schach muss sofort gerettet werden.</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Raus aus dem Schach</translation>
    </message>
    <message>
        <source>You are in check. Move your king out of the attack.</source>
        <translation>Du stehst im Schach. Zieh deinen König aus der Gefahr.</translation>
    </message>
    <message>
        <source>A king may never step to a square where he could be taken.</source>
        <translation>Der König darf nie auf ein Feld, auf dem er geschlagen werden könnte.</translation>
    </message>
    <message>
        <source>Your king cannot run. Put a piece in between.</source>
        <translation>Dein König kann nicht fliehen. Stell eine Figur dazwischen.</translation>
    </message>
    <message>
        <source>Nothing can block a knight. Take it.</source>
        <translation>Einem Springer kann sich nichts in den Weg stellen. Schlag ihn.</translation>
    </message>
    <message>
        <source>Get out of check without losing your queen.</source>
        <translation>Wehre das Schach ab, ohne deine Dame zu verlieren.</translation>
    </message>
    <message>
        <source>Get out of check, and keep your rook too.</source>
        <translation>Wehre das Schach ab und behalte dabei deinen Turm.</translation>
    </message>
    <message>
        <source>Run, block or take? Find a way that loses nothing.</source>
        <translation>Fliehen, dazwischenstellen oder schlagen? Finde den Weg, der nichts kostet.</translation>
    </message>
    <message>
        <source>There are three ways out of check: run, block, or take.</source>
        <translation>Drei Wege führen aus dem Schach: fliehen, dazwischenstellen oder schlagen.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>A check with no way out is checkmate. Find it, and you win.</source>
        <translation>Ein Schach ohne Ausweg ist Schachmatt. Finde es, und du gewinnst.</translation>
    </message>
    <message>
        <source>One rook keeps the king in. Give checkmate with the other.</source>
        <translation>Ein Turm sperrt den König ein. Setz mit dem anderen matt.</translation>
    </message>
    <message>
        <source>Your king guards the way out. Give checkmate with the queen.</source>
        <translation>Dein König bewacht den Ausweg. Setz mit der Dame matt.</translation>
    </message>
    <message>
        <source>The king cannot take a protected piece. Give checkmate.</source>
        <translation>Eine gedeckte Figur kann der König nicht schlagen. Setz matt.</translation>
    </message>
    <message>
        <source>This king is boxed in by its own pieces. Give checkmate.</source>
        <translation>Diesen König sperren seine eigenen Figuren ein. Setz matt.</translation>
    </message>
    <message>
        <source>This can happen in a real game. Give checkmate.</source>
        <translation>Das kann in einer echten Partie passieren. Setz matt.</translation>
    </message>
    <message>
        <source>Checkmate ends the game. The king is never taken.</source>
        <translation>Schachmatt beendet die Partie. Der König wird nie geschlagen.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Besondere Züge</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Die Rochade</translation>
    </message>
    <message>
        <source>Move the king two squares towards the rook. The rook hops over him.</source>
        <translation>Zieh den König zwei Felder auf den Turm zu. Der Turm hüpft über ihn.</translation>
    </message>
    <message>
        <source>That is castling. It tucks your king away safely.</source>
        <translation>Das ist die Rochade. Sie bringt deinen König in Sicherheit.</translation>
    </message>
    <message>
        <source>You can castle on the long side too.</source>
        <translation>Du kannst auch zur langen Seite rochieren.</translation>
    </message>
    <message>
        <source>The squares between them must be empty. Castle where you can.</source>
        <translation>Die Felder dazwischen müssen frei sein. Rochiere dort, wo es geht.</translation>
    </message>
    <message>
        <source>The king may not cross an attacked square. Castle where you can.</source>
        <translation>Der König darf über kein angegriffenes Feld. Rochiere dort, wo es geht.</translation>
    </message>
    <message>
        <source>He may not land in check either. Castle where you can.</source>
        <translation>Er darf auch nicht im Schach landen. Rochiere dort, wo es geht.</translation>
    </message>
    <message>
        <source>A rook that has moved cannot castle any more. Use the other one.</source>
        <translation>Ein Turm, der schon gezogen hat, darf nicht mehr rochieren. Nimm den anderen.</translation>
    </message>
    <message>
        <source>Nor can you castle after the king has moved, or while he is in check.</source>
        <translation>Hat der König schon gezogen oder steht er im Schach, darfst du auch nicht rochieren.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Take it as if it had moved one square.</source>
        <translation>Dieser Bauer ist an deinem vorbeigesaust. Schlag ihn, als wäre er nur ein Feld gegangen.</translation>
    </message>
    <message>
        <source>That is called en passant, which means “in passing”.</source>
        <translation>Das heißt en passant und bedeutet „im Vorbeigehen“.</translation>
    </message>
    <message>
        <source>Take the pawn in passing: go to the square that it skipped.</source>
        <translation>Schlag den Bauern im Vorbeigehen: Zieh auf das Feld, das er übersprungen hat.</translation>
    </message>
    <message>
        <source>It works only at once. Take the pawn that has just moved.</source>
        <translation>Das geht nur sofort. Schlag den Bauern, der gerade gezogen hat.</translation>
    </message>
    <message>
        <source>Either of your pawns can take en passant.</source>
        <translation>Jeder deiner beiden Bauern kann en passant schlagen.</translation>
    </message>
    <message>
        <source>The pawn gives check. Take it en passant.</source>
        <translation>Der Bauer gibt Schach. Schlag ihn en passant.</translation>
    </message>
    <message>
        <source>Now you play Black. Take the white pawn in passing.</source>
        <translation>Jetzt spielst du Schwarz. Schlag den weißen Bauern im Vorbeigehen.</translation>
    </message>
    <message>
        <source>Only a pawn can take en passant, and only a pawn is taken so.</source>
        <translation>Nur ein Bauer kann en passant schlagen, und nur ein Bauer wird so geschlagen.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Die Umwandlung</translation>
    </message>
    <message>
        <source>Move the pawn to the far side, and choose what it becomes.</source>
        <translation>Zieh den Bauern ans andere Ende und wähle, was aus ihm wird.</translation>
    </message>
    <message>
        <source>That is promotion. Most of the time, choose a queen.</source>
        <translation>Das ist die Umwandlung. Meistens wählst du am besten die Dame.</translation>
    </message>
    <message>
        <source>The way ahead is blocked. Promote by taking.</source>
        <translation>Geradeaus ist der Weg versperrt. Wandle um, indem du schlägst.</translation>
    </message>
    <message>
        <source>Promote the pawn that will not be taken.</source>
        <translation>Wandle den Bauern um, der danach nicht geschlagen wird.</translation>
    </message>
    <message>
        <source>Promote, and give checkmate.</source>
        <translation>Wandle um und setz matt.</translation>
    </message>
    <message>
        <source>You may have two queens. Promote with checkmate.</source>
        <translation>Du darfst zwei Damen haben. Wandle um und setz dabei matt.</translation>
    </message>
    <message>
        <source>Here only a knight gives checkmate.</source>
        <translation>Hier setzt nur ein Springer matt.</translation>
    </message>
    <message>
        <source>A pawn can become a queen, a rook, a bishop or a knight.</source>
        <translation>Ein Bauer kann Dame, Turm, Läufer oder Springer werden.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Leave Black with no move, but give no check. That is stalemate.</source>
        <translation>Lass Schwarz keinen Zug mehr, aber gib kein Schach. Das ist Patt.</translation>
    </message>
    <message>
        <source>Stalemate is a draw: nobody wins.</source>
        <translation>Patt ist Remis, also unentschieden: Niemand gewinnt.</translation>
    </message>
    <message>
        <source>Make another stalemate, this time with your king.</source>
        <translation>Setz noch einmal patt, diesmal mit deinem König.</translation>
    </message>
    <message>
        <source>Take away the last free square, with no check.</source>
        <translation>Nimm ihm das letzte freie Feld, ohne Schach zu geben.</translation>
    </message>
    <message>
        <source>When you are winning, stalemate spoils it. Give checkmate instead.</source>
        <translation>Ein Patt verdirbt dir den Sieg. Setz lieber matt.</translation>
    </message>
    <message>
        <source>Give checkmate, not stalemate.</source>
        <translation>Setz matt, nicht patt.</translation>
    </message>
    <message>
        <source>One more. Be sure that it is check.</source>
        <translation>Noch eins. Achte darauf, dass es Schach ist.</translation>
    </message>
    <message>
        <source>Always leave the lone king a move, until you give checkmate.</source>
        <translation>Lass dem einsamen König immer einen Zug, bis du mattsetzt.</translation>
    </message>
    <message>
        <source>Winning pieces</source>
        <translation>Figuren gewinnen</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Gabel</translation>
    </message>
    <message>
        <source>Attack the king and the rook at once. That is a fork.</source>
        <translation>Greif König und Turm zugleich an. Das ist eine Gabel.</translation>
    </message>
    <message>
        <source>Fork the king and the queen with your knight.</source>
        <translation>Nimm König und Dame mit deinem Springer in die Gabel.</translation>
    </message>
    <message>
        <source>A pawn can fork too. Win a piece.</source>
        <translation>Auch ein Bauer kann gabeln. Gewinne eine Figur.</translation>
    </message>
    <message>
        <source>Fork with the bishop, and win a piece.</source>
        <translation>Mach eine Gabel mit dem Läufer und gewinne eine Figur.</translation>
    </message>
    <message>
        <source>Give check with the queen, and attack the knight as well.</source>
        <translation>Gib Schach mit der Dame und greif dabei auch den Springer an.</translation>
    </message>
    <message>
        <source>Find a fork that wins a piece.</source>
        <translation>Finde eine Gabel, die eine Figur gewinnt.</translation>
    </message>
    <message>
        <source>They can save only one piece, so you get the other.</source>
        <translation>Der Gegner kann nur eine Figur retten. Die andere bekommst du.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Die Fesselung</translation>
    </message>
    <message>
        <source>Attack the queen so that she cannot leave her king. That is a pin.</source>
        <translation>Greif die Dame so an, dass sie nicht von ihrem König wegkann. Das ist eine Fesselung.</translation>
    </message>
    <message>
        <source>Pin the rook to the king, and win it.</source>
        <translation>Fessle den Turm an den König und gewinne ihn.</translation>
    </message>
    <message>
        <source>Pin the queen with your rook.</source>
        <translation>Fessle die Dame mit deinem Turm.</translation>
    </message>
    <message>
        <source>The knight is pinned already. Attack it again, with a pawn.</source>
        <translation>Der Springer ist schon gefesselt. Greif ihn noch einmal an, mit einem Bauern.</translation>
    </message>
    <message>
        <source>Pin the bishop, and win it.</source>
        <translation>Fessle den Läufer und gewinne ihn.</translation>
    </message>
    <message>
        <source>Find the pinned piece, and win it.</source>
        <translation>Finde die gefesselte Figur und gewinne sie.</translation>
    </message>
    <message>
        <source>A pinned piece cannot run, so attack it again.</source>
        <translation>Eine gefesselte Figur kann nicht weglaufen. Greif sie also noch einmal an.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Der Spieß</translation>
    </message>
    <message>
        <source>Check the king, and take what stands behind him. That is a skewer.</source>
        <translation>Gib dem König Schach und schlag, was hinter ihm steht. Das ist ein Spieß.</translation>
    </message>
    <message>
        <source>Skewer the king with your bishop.</source>
        <translation>Spieße den König mit deinem Läufer auf.</translation>
    </message>
    <message>
        <source>Skewer along a row, and win the rook.</source>
        <translation>Finde den Spieß auf einer Reihe und gewinne den Turm.</translation>
    </message>
    <message>
        <source>Attack the queen, and win the rook behind her.</source>
        <translation>Greif die Dame an und gewinne den Turm hinter ihr.</translation>
    </message>
    <message>
        <source>Win the queen with a skewer.</source>
        <translation>Gewinne die Dame mit einem Spieß.</translation>
    </message>
    <message>
        <source>Find a skewer that wins a piece.</source>
        <translation>Finde einen Spieß, der eine Figur gewinnt.</translation>
    </message>
    <message>
        <source>A skewer is a pin turned round: the dearer piece is in front.</source>
        <translation>Ein Spieß ist eine umgedrehte Fesselung: Die wertvollere Figur steht vorn.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Der Abzugsangriff</translation>
    </message>
    <message>
        <source>Give check with the bishop. That uncovers your rook’s attack on the queen.</source>
        <translation>Gib Schach mit dem Läufer. So wird der Weg frei, und dein Turm greift die Dame an.</translation>
    </message>
    <message>
        <source>Any knight move uncovers a check. Find one that wins the queen.</source>
        <translation>Jeder Springerzug macht den Weg für ein Schach frei. Finde einen, der die Dame gewinnt.</translation>
    </message>
    <message>
        <source>Uncover a check, and win the rook.</source>
        <translation>Mach den Weg für ein Schach frei und gewinne den Turm.</translation>
    </message>
    <message>
        <source>A pawn can step out of the way too. Win the knight.</source>
        <translation>Auch ein Bauer kann aus dem Weg gehen. Gewinne den Springer.</translation>
    </message>
    <message>
        <source>Give check with the knight, and uncover your bishop.</source>
        <translation>Gib Schach mit dem Springer und mach deinem Läufer den Weg frei.</translation>
    </message>
    <message>
        <source>Find a discovered attack that wins a piece.</source>
        <translation>Finde einen Abzugsangriff, der eine Figur gewinnt.</translation>
    </message>
    <message>
        <source>One move makes two attacks, and they cannot stop both.</source>
        <translation>Ein Zug, zwei Angriffe: Der Gegner kann nicht beide abwehren.</translation>
    </message>
    <message>
        <source>From first move to checkmate</source>
        <translation>Vom ersten Zug bis zum Matt</translation>
    </message>
    <message>
        <source>Starting a game</source>
        <translation>Die ersten Züge</translation>
    </message>
    <message>
        <source>White moves first. Put a pawn in the middle of the board.</source>
        <translation>Weiß zieht zuerst. Stell einen Bauern in die Mitte des Bretts.</translation>
    </message>
    <message>
        <source>Bring out a knight or a bishop, to a safe square.</source>
        <translation>Bring einen Springer oder Läufer heraus, auf ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Their last move attacks your pawn. Keep it safe.</source>
        <translation>Der letzte Zug greift deinen Bauern an. Beschütze ihn.</translation>
    </message>
    <message>
        <source>Use all your pieces: bring out a new knight or bishop.</source>
        <translation>Nutze alle deine Figuren: Bring einen neuen Springer oder Läufer heraus.</translation>
    </message>
    <message>
        <source>Castle early, to keep your king safe.</source>
        <translation>Rochiere früh, damit dein König sicher steht.</translation>
    </message>
    <message>
        <source>You play Black, and White threatens checkmate. Stop it, and lose nothing.</source>
        <translation>Du spielst Schwarz, und Weiß droht Matt. Verhindere es, ohne etwas zu verlieren.</translation>
    </message>
    <message>
        <source>Pawns to the middle, knights and bishops out, then castle.</source>
        <translation>Bauern in die Mitte, Springer und Läufer heraus, dann rochieren.</translation>
    </message>
    <message>
        <source>Mate with two rooks</source>
        <translation>Matt mit zwei Türmen</translation>
    </message>
    <message>
        <source>One rook keeps the king on the edge. Checkmate with the other.</source>
        <translation>Ein Turm hält den König am Rand. Setz mit dem anderen matt.</translation>
    </message>
    <message>
        <source>Check with each rook in turn, like climbing a ladder.</source>
        <translation>Gib mit den Türmen abwechselnd Schach, Stufe für Stufe wie auf einer Treppe.</translation>
    </message>
    <message>
        <source>Climb the ladder until it is checkmate.</source>
        <translation>Steig die Treppe hinauf bis zum Matt.</translation>
    </message>
    <message>
        <source>When the king comes close, move your rooks far away along their rows.</source>
        <translation>Kommt der König nah, zieh deine Türme auf ihren Reihen weit weg.</translation>
    </message>
    <message>
        <source>Drive the king to an edge, and give checkmate.</source>
        <translation>Treib den König an den Rand und setz matt.</translation>
    </message>
    <message>
        <source>Once more, all by yourself.</source>
        <translation>Noch einmal, ganz allein.</translation>
    </message>
    <message>
        <source>Two rooks can give checkmate with no help from their king.</source>
        <translation>Zwei Türme können ohne Hilfe ihres Königs mattsetzen.</translation>
    </message>
    <message>
        <source>Mate with the queen</source>
        <translation>Matt mit der Dame</translation>
    </message>
    <message>
        <source>Put the queen next to the king, where your king protects her.</source>
        <translation>Stell die Dame direkt neben den König, sodass dein König sie deckt.</translation>
    </message>
    <message>
        <source>The queen keeps him on the edge. Bring your king, then checkmate.</source>
        <translation>Die Dame hält ihn am Rand. Hol deinen König dazu und setz matt.</translation>
    </message>
    <message>
        <source>Leave him two squares, or it is stalemate. Walk your king up.</source>
        <translation>Lass ihm zwei Felder, sonst ist es Patt. Komm mit deinem König näher.</translation>
    </message>
    <message>
        <source>Keep the queen a knight’s jump from him, to push him to the edge.</source>
        <translation>Bleib mit der Dame einen Springersprung von ihm weg. So drängst du ihn an den Rand.</translation>
    </message>
    <message>
        <source>Push him to the edge, bring your king, and checkmate.</source>
        <translation>Dräng ihn an den Rand, hol deinen König und setz matt.</translation>
    </message>
    <message>
        <source>The queen pushes, your king helps, and you watch for stalemate.</source>
        <translation>Die Dame drängt, dein König hilft, und du passt auf, dass es kein Patt wird.</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Matt mit dem Turm</translation>
    </message>
    <message>
        <source>When the kings face each other, a check on the edge is mate.</source>
        <translation>Stehen sich die Könige gegenüber, ist ein Schach am Rand Matt.</translation>
    </message>
    <message>
        <source>Bring your king closer first, and then give checkmate.</source>
        <translation>Bring erst deinen König näher und setz dann matt.</translation>
    </message>
    <message>
        <source>Take away his way out with the rook, and then give checkmate.</source>
        <translation>Nimm ihm mit dem Turm den Ausweg und setz dann matt.</translation>
    </message>
    <message>
        <source>The rook holds him on the edge. Chase him with your king.</source>
        <translation>Der Turm hält ihn am Rand. Verfolge ihn mit deinem König.</translation>
    </message>
    <message>
        <source>The rook makes a box. Make it smaller, and keep the rook protected.</source>
        <translation>Der Turm baut einen Käfig. Mach ihn kleiner und halte den Turm gedeckt.</translation>
    </message>
    <message>
        <source>Box him in, bring your king, and checkmate.</source>
        <translation>Sperr ihn ein, hol deinen König und setz matt.</translation>
    </message>
    <message>
        <source>The rook makes the box, and your king helps to shrink it.</source>
        <translation>Der Turm baut den Käfig, und dein König hilft, ihn kleiner zu machen.</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>König und Bauer</translation>
    </message>
    <message>
        <source>The black king is too far away. Run, and promote your pawn.</source>
        <translation>Der schwarze König ist zu weit weg. Lauf los und wandle deinen Bauern um.</translation>
    </message>
    <message>
        <source>Your king guards the pawn’s path. Promote it.</source>
        <translation>Dein König bewacht den Weg des Bauern. Wandle den Bauern um.</translation>
    </message>
    <message>
        <source>Your king leads the way. Step aside, then promote the pawn.</source>
        <translation>Dein König geht voran. Mach Platz und wandle dann den Bauern um.</translation>
    </message>
    <message>
        <source>Face the other king, so that he must give way. That is the opposition.</source>
        <translation>Stell dich dem anderen König gegenüber, dann muss er ausweichen. Das ist die Opposition.</translation>
    </message>
    <message>
        <source>He is facing you. Use a pawn move, so that he must step aside.</source>
        <translation>Er steht dir gegenüber. Mach einen Bauernzug, dann muss er ausweichen.</translation>
    </message>
    <message>
        <source>King first, pawn behind. Promote it.</source>
        <translation>Der König voran, der Bauer hinterher. Wandle ihn um.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn, and push it last.</source>
        <translation>Bleib mit dem König vor dem Bauern und zieh den Bauern zuletzt.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>{side} may castle kingside</source>
        <translation>{side} darf kurz rochieren</translation>
    </message>
    <message>
        <source>{side} may castle queenside</source>
        <translation>{side} darf lang rochieren</translation>
    </message>
</context>
<context>
    <name>edits</name>
    <message>
        <source>the added moves</source>
        <translation>die hinzugefügten Züge</translation>
    </message>
    <message>
        <source>the moves played since</source>
        <translation>die seither gespielten Züge</translation>
    </message>
    <message>
        <source>promoting the variation</source>
        <translation>das Aufwerten der Variante</translation>
    </message>
    <message>
        <source>deleting moves</source>
        <translation>das Löschen von Zügen</translation>
    </message>
    <message>
        <source>restoring moves</source>
        <translation>das Wiederherstellen von Zügen</translation>
    </message>
    <message>
        <source>the game&apos;s details</source>
        <translation>die Partiedaten</translation>
    </message>
    <message>
        <source>replacing the move</source>
        <translation>das Ersetzen des Zuges</translation>
    </message>
    <message>
        <source>the arrows and circles</source>
        <translation>die Pfeile und Kreise</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>die Auswertung</translation>
    </message>
    <message>
        <source>the comment</source>
        <translation>der Kommentar</translation>
    </message>
    <message>
        <source>the glyph</source>
        <translation>das Symbol</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>{loser} resigned</source>
        <translation>{loser} hat aufgegeben</translation>
    </message>
    <message>
        <source>{loser} ran out of time</source>
        <translation>{loser} hat die Zeit überschritten</translation>
    </message>
    <message>
        <source>{loser} forfeited the game</source>
        <translation>Die Partie gilt für {loser} als verloren</translation>
    </message>
    <message>
        <source>Threefold repetition</source>
        <translation>Dreifache Stellungswiederholung</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>Dieselbe Stellung stand dreimal auf dem Brett.</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>50-Züge-Regel</translation>
    </message>
    <message>
        <source>For fifty moves nothing was taken, and no pawn moved.</source>
        <translation>50 Züge lang wurde nichts geschlagen und kein Bauer gezogen.</translation>
    </message>
    <message>
        <source>The other side&apos;s pieces could never mate, so it cannot win.</source>
        <translation>Die Figuren der Gegenseite könnten nie mattsetzen, also kann sie nicht gewinnen.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Insufficient material</source>
        <translation>Ungenügendes Material</translation>
    </message>
    <message>
        <source>Neither side has the pieces left to give checkmate.</source>
        <translation>Keine Seite hat noch genug Figuren zum Mattsetzen.</translation>
    </message>
    <message>
        <source>Dead position</source>
        <translation>Tote Stellung</translation>
    </message>
    <message>
        <source>Fivefold repetition</source>
        <translation>Fünffache Stellungswiederholung</translation>
    </message>
    <message>
        <source>The same position has come up five times.</source>
        <translation>Dieselbe Stellung stand fünfmal auf dem Brett.</translation>
    </message>
    <message>
        <source>Seventy-five-move rule</source>
        <translation>75-Züge-Regel</translation>
    </message>
    <message>
        <source>For seventy-five moves nothing was taken, and no pawn moved.</source>
        <translation>75 Züge lang wurde nichts geschlagen und kein Bauer gezogen.</translation>
    </message>
    <message>
        <source>Both players agreed</source>
        <translation>Beide haben sich geeinigt</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Die Zeit ist abgelaufen</translation>
    </message>
    <message>
        <source>One side resigned</source>
        <translation>Eine Seite hat aufgegeben</translation>
    </message>
    <message>
        <source>The arbiter&apos;s result: {result}</source>
        <translation>Ergebnis laut Schiedsrichter: {result}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>No moves from here let the other side give checkmate, so it cannot win.</source>
        <translation>Die Gegenseite kann mit keiner Zugfolge mehr mattsetzen, also kann sie nicht gewinnen.</translation>
    </message>
    <message>
        <source>The pawns block the way for good. Neither side can ever give checkmate.</source>
        <translation>Die Bauern versperren für immer den Weg. Keine Seite kann je mattsetzen.</translation>
    </message>
    <message>
        <source>{name} must take {piece}. Then neither side can ever give checkmate.</source>
        <translation>{name} muss {piece:acc} schlagen. Danach kann keine Seite mehr mattsetzen.</translation>
    </message>
    <message>
        <source>Whatever is played from here, neither side can ever give checkmate.</source>
        <translation>Was auch gespielt wird: Keine Seite kann mehr mattsetzen.</translation>
    </message>
    <message>
        <source>{name} has no move, but the king is not in check.</source>
        <translation>{name} hat keinen Zug, aber der König steht nicht im Schach.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} attacks it, and cannot be taken or blocked.</source>
        <translation>Der König kann nicht fliehen. {checkers:Nom} greift ihn an und lässt sich weder schlagen noch blockieren.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} both attack it, so it would have to move.</source>
        <translation>Der König kann nicht fliehen. {checkers:Nom} greifen ihn zugleich an, also müsste er ziehen.</translation>
    </message>
    <message>
        <source>the other king</source>
        <translation>der andere König | acc: den anderen König | dat: dem anderen König | gender: m</translation>
    </message>
    <message>
        <source>On {squares} {piece} would take it.</source>
        <translation>Auf {squares} würde ihn {piece} schlagen.</translation>
    </message>
    <message>
        <source>Its own piece is in the way on {squares}.</source>
        <translation>Auf {squares} steht ihm eine eigene Figur im Weg.</translation>
    </message>
    <message>
        <source>Its own pieces are in the way on {squares}.</source>
        <translation>Auf {squares} stehen ihm eigene Figuren im Weg.</translation>
    </message>
    <message>
        <source>{piece} must shield the king from {pinner}: it is pinned.</source>
        <translation>{piece:Nom} muss den König vor {pinner:dat} schützen: {piece:f=Sie;Er} ist gefesselt.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>{engine} does not play {variant}</source>
        <translation>{engine} spielt kein {variant}</translation>
    </message>
    <message>
        <source>{engine} could not be started: {path} is missing or is not a program</source>
        <translation>{engine} ließ sich nicht starten: {path} fehlt oder ist kein Programm</translation>
    </message>
    <message>
        <source>{engine} has stopped answering</source>
        <translation>{engine} antwortet nicht mehr</translation>
    </message>
    <message>
        <source>{engine} does not answer. It may not be a UCI chess engine</source>
        <translation>{engine} antwortet nicht. Vielleicht ist es keine UCI-Engine</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly</source>
        <translation>{engine} wurde unerwartet beendet</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly, with code {code}</source>
        <translation>{engine} wurde unerwartet mit Code {code} beendet</translation>
    </message>
    <message>
        <source>{engine} is flooding the program with output</source>
        <translation>{engine} überflutet das Programm mit Ausgaben</translation>
    </message>
    <message>
        <source>{engine} played an illegal move, {move}. {reason}</source>
        <translation>{engine} hat den regelwidrigen Zug {move} gespielt. {reason}</translation>
    </message>
    <message>
        <source>The built-in engine</source>
        <translation>Die eingebaute Engine</translation>
    </message>
    <message>
        <source>{engine} gives no scores, so it cannot judge moves</source>
        <translation>{engine} liefert keine Bewertungen und kann daher keine Züge beurteilen</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>{engine} is working.</source>
        <translation>{engine} funktioniert.</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} wird geladen…</translation>
    </message>
    <message>
        <source>{reason} It printed:</source>
        <translation>{reason} Die Ausgabe:</translation>
    </message>
</context>
<context>
    <name>events</name>
    <message>
        <source>Casual game</source>
        <translation>Freie Partie</translation>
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
        <translation>Schau dir {piece:acc} an.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}.</source>
        <translation>Zieh {piece:acc} nach {square}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}, and make it a {choice}.</source>
        <translation>Zieh {piece:acc} nach {square} und mach {choice:f=eine;einen} {choice:acc} daraus.</translation>
    </message>
    <message>
        <source>The game went {move}. {note}</source>
        <translation>In der Partie folgte {move}. {note}</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Das ist der Partiezug.</translation>
    </message>
    <message>
        <source>That is not clearly better than the move from the game.</source>
        <translation>Das ist nicht klar besser als der Partiezug.</translation>
    </message>
    <message>
        <source>You played {move} here. Find a better move.</source>
        <translation>Hier hast du {move} gespielt. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>The pattern to see: {theme}.</source>
        <translation>Das gesuchte Motiv: {theme}.</translation>
    </message>
    <message>
        <source>Puzzle {id}</source>
        <translation>Aufgabe {id}</translation>
    </message>
    <message>
        <source>Look at every check, capture and threat.</source>
        <translation>Prüfe jedes Schach, jeden Schlagzug und jede Drohung.</translation>
    </message>
    <message>
        <source>This leaves too few pieces for anyone to win.</source>
        <translation>Danach reichen die Figuren keiner Seite mehr zum Sieg.</translation>
    </message>
    <message>
        <source>That is no bad move, but there is a stronger one.</source>
        <translation>Das ist kein schlechter Zug, aber es gibt einen stärkeren.</translation>
    </message>
    <message>
        <source>After {reply} the chance is gone. {standing}.</source>
        <translation>Nach {reply} ist die Chance dahin. {standing}.</translation>
    </message>
    <message>
        <source>Play the move of your repertoire.</source>
        <translation>Spiele den Zug aus deinem Repertoire.</translation>
    </message>
    <message>
        <source>That move is not in your repertoire.</source>
        <translation>Dieser Zug steht nicht in deinem Repertoire.</translation>
    </message>
    <message>
        <source>Your repertoire also has {moves}.</source>
        <translation>Dein Repertoire enthält auch {moves}.</translation>
    </message>
    <message>
        <source>That works too. The file has {move}.</source>
        <translation>Das geht auch. In der Datei steht {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Give checkmate in {count} moves.</source>
        <translation>
            <numerusform>Setze in {count} Zug matt.</numerusform>
            <numerusform>Setze in {count} Zügen matt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give checkmate in one move.</source>
        <translation>Setze in einem Zug matt.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Finde den besten Zug.</translation>
    </message>
</context>
<context>
    <name>fen</name>
    <message>
        <source>The FEN is empty</source>
        <translation>Die FEN ist leer</translation>
    </message>
    <message>
        <source>A FEN has six fields, but this has {count}</source>
        <translation>Eine FEN hat sechs Teile, diese hat {count}</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not {text!r}</source>
        <translation>Für die Seite am Zug muss w oder b stehen, nicht {text!r}</translation>
    </message>
    <message>
        <source>The en passant field {text!r} is not a square</source>
        <translation>Die En-passant-Angabe {text!r} ist kein Feld</translation>
    </message>
    <message>
        <source>The halfmove clock {text!r} is not a count of moves</source>
        <translation>Der Halbzugzähler {text!r} ist keine Anzahl von Zügen</translation>
    </message>
    <message>
        <source>The move number {text!r} is not a count of moves</source>
        <translation>Die Zugnummer {text!r} ist keine Anzahl von Zügen</translation>
    </message>
    <message>
        <source>A board has 8 ranks, but this FEN has {count}</source>
        <translation>Ein Brett hat 8 Reihen, diese FEN hat {count}</translation>
    </message>
    <message>
        <source>{symbol!r} on rank {rank} is not a piece</source>
        <translation>{symbol!r} auf Reihe {rank} ist keine Figur</translation>
    </message>
    <message>
        <source>Rank {rank} has {count} files instead of 8</source>
        <translation>Die Zahl der Felder auf Reihe {rank} ist {count} statt 8</translation>
    </message>
    <message>
        <source>The castling field {text!r} may hold only K, Q, k, q, file letters or -</source>
        <translation>Die Rochadeangabe {text!r} darf nur K, Q, k, q, Linienbuchstaben oder - enthalten</translation>
    </message>
    <message>
        <source>That link holds no position and no moves. On its page, copy the PGN or the FEN</source>
        <translation>Dieser Link enthält weder Stellung noch Züge. Kopiere auf seiner Seite die PGN oder die FEN</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{news}. Changes that no longer fit it stay in My Games</source>
        <translation>{news}. Änderungen, die nicht mehr dazu passen, bleiben in „Meine Partien“</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit, which for its size is {size} GB</source>
        <translation>Entpackt überschreitet das Archiv die Grenze, die für seine Größe bei {size}&#xa0;GB liegt</translation>
    </message>
    <message>
        <source>This ZIP archive holds no PGN file</source>
        <translation>Dieses ZIP-Archiv enthält keine PGN-Datei</translation>
    </message>
    <message>
        <source>This ZIP archive needs a password. Unpack it first</source>
        <translation>Dieses ZIP-Archiv braucht ein Passwort. Entpacke es zuerst</translation>
    </message>
    <message>
        <source>The archive is cut short, as by a download that did not finish</source>
        <translation>Das Archiv ist unvollständig, etwa nach einem abgebrochenen Download</translation>
    </message>
    <message>
        <source>The archive is packed in a way that is not supported. Unpack it first</source>
        <translation>Das Packverfahren des Archivs wird nicht unterstützt. Entpacke es zuerst</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short ({cause})</source>
        <translation>Das Archiv ist beschädigt oder unvollständig ({cause})</translation>
    </message>
    <message>
        <source>This is not a file</source>
        <translation>Das ist keine Datei</translation>
    </message>
    <message>
        <source>This file holds no games</source>
        <translation>Diese Datei enthält keine Partien</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Die Datei gibt es schon</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translation>{name} ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Chess games ({patterns})</source>
        <translation>Schachpartien ({patterns})</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>{shown:,} of {games}</source>
        <translation>{shown:,} von {games}</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>ECO</source>
        <translation>ECO</translation>
    </message>
    <message>
        <source>That FEN cannot be used. {reason}</source>
        <translation>Diese FEN ist nicht verwendbar. {reason}</translation>
    </message>
    <message>
        <source>That cannot be pasted. {cause}</source>
        <translation>Das lässt sich nicht einfügen. {cause}</translation>
    </message>
    <message>
        <source>Add to {name}, or replace all that it holds?</source>
        <translation>An {name} anhängen oder den ganzen Inhalt ersetzen?</translation>
    </message>
    <message>
        <source>Saved in {name}</source>
        <translation>In {name} gespeichert</translation>
    </message>
    <message>
        <source>{name} has no changes to save</source>
        <translation>In {name} gibt es keine Änderungen zu speichern</translation>
    </message>
    <message numerus="yes">
        <source>Saved {count} games in {name}</source>
        <translation>
            <numerusform>{count} Partie in {name} gespeichert</numerusform>
            <numerusform>{count} Partien in {name} gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved in {name}, without the moves that were undone. Redo brings them back</source>
        <translation>In {name} gespeichert, ohne die zurückgenommenen Züge. „Wiederholen“ holt sie zurück</translation>
    </message>
    <message>
        <source>{cause}. My Games keeps your changes.</source>
        <translation>{cause}. Deine Änderungen bleiben in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Export Board</source>
        <translation>Brett exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>There is no move to undo</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen</translation>
    </message>
    <message>
        <source>There is no move to redo</source>
        <translation>Es gibt keinen Zug zum Wiederholen</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a third repetition or after fifty quiet moves</source>
        <translation>Remis lässt sich nur bei dreifacher Stellungswiederholung oder nach der 50-Züge-Regel beanspruchen</translation>
    </message>
</context>
<context>
    <name>glyphs</name>
    <message>
        <source>Brilliant move</source>
        <translation>Brillanter Zug</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Interessanter Zug</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Weiß steht auf Gewinn</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Weiß steht besser</translation>
    </message>
    <message>
        <source>White is slightly better</source>
        <translation>Weiß steht etwas besser</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Black is slightly better</source>
        <translation>Schwarz steht etwas besser</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Schwarz steht besser</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Schwarz steht auf Gewinn</translation>
    </message>
</context>
<context>
    <name>insights</name>
    <message>
        <source>Opening</source>
        <translation>Eröffnung | in: in der Eröffnung</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Mittelspiel | in: im Mittelspiel</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Endspiel | in: im Endspiel</translation>
    </message>
    <message>
        <source>the opening</source>
        <translation>die Eröffnung | an: an der Eröffnung | in: in der Eröffnung</translation>
    </message>
    <message>
        <source>the middlegame</source>
        <translation>das Mittelspiel | an: am Mittelspiel | in: im Mittelspiel</translation>
    </message>
    <message>
        <source>the endgame</source>
        <translation>das Endspiel | an: am Endspiel | in: im Endspiel</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Unter 30 Sekunden</translation>
    </message>
    <message>
        <source>30 to 60 seconds</source>
        <translation>30 bis 60 Sekunden</translation>
    </message>
    <message>
        <source>1 to 3 minutes</source>
        <translation>1 bis 3 Minuten</translation>
    </message>
    <message>
        <source>3 to 10 minutes</source>
        <translation>3 bis 10 Minuten</translation>
    </message>
    <message>
        <source>Over 10 minutes</source>
        <translation>Über 10 Minuten</translation>
    </message>
    <message>
        <source>{phase} mistakes</source>
        <translation>Fehler {phase:in}</translation>
    </message>
    <message>
        <source>Work on {phase}: your accuracy there is {low:.0f}%, and {high:.0f}% in {other}.</source>
        <translation>Arbeite {phase:an}: Deine Genauigkeit liegt dort bei {low:.0f}%, {other:in} bei {high:.0f}%.</translation>
    </message>
    <message numerus="yes">
        <source>Practise {themes}: you missed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Übe {themes:ueben}: {times}-mal verpasst in {count:,} Partie.</numerusform>
            <numerusform>Übe {themes:ueben}: {times}-mal verpasst in {count:,} Partien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch out for {themes}: you allowed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Achte auf {themes}: {times}-mal zugelassen in {count:,} Partie.</numerusform>
            <numerusform>Achte auf {themes}: {times}-mal zugelassen in {count:,} Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blunders: {time}</source>
        <translation>Patzer: {time}</translation>
    </message>
    <message>
        <source>Watch the clock: in the last minute you blunder on {rate:.0%} of moves, and {usual:.0%} before.</source>
        <translation>Achte auf die Uhr: In der letzten Minute patzt du bei {rate:.0%} der Züge, davor bei {usual:.0%}.</translation>
    </message>
    <message>
        <source>Blunders in the last minute</source>
        <translation>Patzer in der letzten Minute</translation>
    </message>
    <message>
        <source>All openings</source>
        <translation>Alle Eröffnungen</translation>
    </message>
    <message>
        <source>{opening} as {side}</source>
        <translation>{opening} mit {side}</translation>
    </message>
    <message numerus="yes">
        <source>Study the {opening} as {side}: you score {score:.0%} in {count:,} games, and {usual:.0%} otherwise.</source>
        <translation>
            <numerusform>Studiere „{opening}“ mit {side}: Du holst {score:.0%} aus {count:,} Partie, sonst {usual:.0%}.</numerusform>
            <numerusform>Studiere „{opening}“ mit {side}: Du holst {score:.0%} aus {count:,} Partien, sonst {usual:.0%}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bullet</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Schnellschach</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Hier gespielt</translation>
    </message>
    <message>
        <source>Slow games</source>
        <translation>Lange Partien</translation>
    </message>
    <message numerus="yes">
        <source>Drill your repertoire: you left it with {moves} in {count} recent games.</source>
        <translation>
            <numerusform>Übe dein Repertoire: Du bist zuletzt in {count} Partie mit {moves} abgewichen.</numerusform>
            <numerusform>Übe dein Repertoire: Du bist zuletzt in {count} Partien mit {moves} abgewichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prepare for {moves}: your repertoire lacked it in {count} recent games.</source>
        <translation>
            <numerusform>Bereite dich auf {moves} vor: Das fehlte deinem Repertoire zuletzt in {count} Partie.</numerusform>
            <numerusform>Bereite dich auf {moves} vor: Das fehlte deinem Repertoire zuletzt in {count} Partien.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lan</name>
    <message>
        <source>That cannot be offered now</source>
        <translation>Das lässt sich jetzt nicht anbieten</translation>
    </message>
    <message>
        <source>That offer no longer stands</source>
        <translation>Dieses Angebot gilt nicht mehr</translation>
    </message>
    <message>
        <source>That clock is not running</source>
        <translation>Diese Uhr läuft nicht</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Die Verbindung ist abgerissen</translation>
    </message>
    <message>
        <source>Nothing was heard for several seconds</source>
        <translation>Mehrere Sekunden lang kam keine Antwort</translation>
    </message>
    <message>
        <source>The other player closed chessapp</source>
        <translation>Die Gegenseite hat chessapp geschlossen</translation>
    </message>
    <message>
        <source>The other player left the game</source>
        <translation>Die Gegenseite hat die Partie verlassen</translation>
    </message>
    <message>
        <source>Too many connections were waiting</source>
        <translation>Zu viele Verbindungen haben gewartet</translation>
    </message>
    <message>
        <source>A message was too long</source>
        <translation>Eine Nachricht war zu lang</translation>
    </message>
    <message>
        <source>A message could not be understood</source>
        <translation>Eine Nachricht war unverständlich</translation>
    </message>
    <message>
        <source>Too many messages came at once</source>
        <translation>Zu viele Nachrichten kamen auf einmal</translation>
    </message>
    <message>
        <source>A message broke the rules of the game</source>
        <translation>Eine Nachricht verstieß gegen die Spielregeln</translation>
    </message>
    <message>
        <source>The two programs use different versions of the network protocol. Update the older one</source>
        <translation>Die beiden Programme nutzen verschiedene Versionen des Netzwerkprotokolls. Aktualisiere das ältere</translation>
    </message>
    <message>
        <source>The join code is wrong</source>
        <translation>Der Beitrittscode ist falsch</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait a minute</source>
        <translation>Zu viele falsche Codes wurden probiert. Warte eine Minute</translation>
    </message>
    <message>
        <source>Somebody else has already joined that game</source>
        <translation>Dieser Partie ist schon jemand anderes beigetreten</translation>
    </message>
    <message>
        <source>The game was taken up in another window</source>
        <translation>Die Partie wurde in einem anderen Fenster übernommen</translation>
    </message>
    <message>
        <source>The host has not been away</source>
        <translation>Der Gastgeber war nicht abwesend</translation>
    </message>
    <message>
        <source>That was meant for another turn</source>
        <translation>Das galt für einen anderen Zug</translation>
    </message>
    <message>
        <source>That is no way for a game to end</source>
        <translation>So kann eine Partie nicht enden</translation>
    </message>
    <message>
        <source>That kind of chess is not known here</source>
        <translation>Diese Spielart ist hier unbekannt</translation>
    </message>
</context>
<context>
    <name>learn</name>
    <message>
        <source>Exercise {number}</source>
        <translation>Übung {number}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>{done} von {count} geschafft</translation>
    </message>
    <message numerus="yes">
        <source>{earned} of {count} stars</source>
        <translation>
            <numerusform>{earned} von {count} Stern</numerusform>
            <numerusform>{earned} von {count} Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On: {stage}</source>
        <translation>Weitermachen: {stage}</translation>
    </message>
    <message>
        <source>Begin: {stage}</source>
        <translation>Beginnen: {stage}</translation>
    </message>
    <message>
        <source>Some added lessons cannot be used. {faults}</source>
        <translation>Einige hinzugefügte Lektionen sind nicht verwendbar. {faults}</translation>
    </message>
    <message>
        <source>Moves made: {moves}. For all three stars: {par}.</source>
        <translation>Du hast {moves}-mal gezogen. Für alle drei Sterne zieh nur {par}-mal.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Pawns never go back, so now you cannot finish.</source>
        <translation>Bauern gehen nie zurück. So kommst du nicht mehr ans Ziel.</translation>
    </message>
    <message>
        <source>From there you cannot finish safely.</source>
        <translation>Von dort kommst du nicht mehr sicher ans Ziel.</translation>
    </message>
    <message>
        <source>Now {piece} gives checkmate.</source>
        <translation>Jetzt setzt {piece} matt.</translation>
    </message>
    <message>
        <source>Now {piece} takes your {victim}.</source>
        <translation>Jetzt schlägt {piece} {victim:f=deine;deinen} {victim:acc}.</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate, only a draw.</source>
        <translation>Kein Schach und kein Zug mehr: Das ist Patt, also nur Remis.</translation>
    </message>
    <message>
        <source>It is check, but {piece} takes your {victim}.</source>
        <translation>Das ist Schach, aber {piece} schlägt {victim:f=deine;deinen} {victim:acc}.</translation>
    </message>
    <message>
        <source>It is check, but the king escapes to {square}.</source>
        <translation>Das ist Schach, aber der König flieht nach {square}.</translation>
    </message>
    <message>
        <source>It is check, but {piece} steps in between.</source>
        <translation>Das ist Schach, aber {piece} stellt sich dazwischen.</translation>
    </message>
    <message>
        <source>That is check. In stalemate the king is not attacked.</source>
        <translation>Das ist Schach. Beim Patt wird der König nicht angegriffen.</translation>
    </message>
    <message>
        <source>{piece} can still move, to {square}.</source>
        <translation>{piece:Nom} kann noch nach {square} ziehen.</translation>
    </message>
    <message>
        <source>A {taken} is worth {points}. You can win more than that.</source>
        <translation>{taken:f=Eine;Ein} {taken} hat den Wert {points}. Du kannst mehr gewinnen.</translation>
    </message>
    <message>
        <source>That does not attack the king.</source>
        <translation>Das greift den König nicht an.</translation>
    </message>
    <message>
        <source>That move takes nothing.</source>
        <translation>Dieser Zug schlägt nichts.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards a rook.</source>
        <translation>Zieh für die Rochade den König zwei Felder auf einen Turm zu.</translation>
    </message>
    <message>
        <source>Move your pawn to the square that the other pawn skipped.</source>
        <translation>Zieh deinen Bauern auf das Feld, das der andere Bauer übersprungen hat.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the far side is promoted.</source>
        <translation>Nur ein Bauer, der die andere Seite erreicht, wird umgewandelt.</translation>
    </message>
    <message>
        <source>That puts no pawn on one of the four middle squares.</source>
        <translation>So kommt kein Bauer auf eines der vier Felder in der Mitte.</translation>
    </message>
    <message>
        <source>That brings no new knight or bishop into play.</source>
        <translation>So kommt kein neuer Springer oder Läufer ins Spiel.</translation>
    </message>
    <message>
        <source>From there it does not attack two pieces.</source>
        <translation>Von dort greifst du nicht zwei Figuren an.</translation>
    </message>
    <message>
        <source>Line up with a piece that has their king behind it.</source>
        <translation>Ziele auf eine Figur, hinter der ihr König steht.</translation>
    </message>
    <message>
        <source>Line up with two of their pieces, the bigger in front.</source>
        <translation>Ziele auf zwei Figuren hintereinander, die wertvollere vorn.</translation>
    </message>
    <message>
        <source>That uncovers no attack by another piece.</source>
        <translation>Das macht keiner anderen Figur den Weg zum Angriff frei.</translation>
    </message>
    <message>
        <source>A stage has at most {count} exercises</source>
        <translation>Ein Kapitel hat höchstens {count} Übungen</translation>
    </message>
    <message>
        <source>Exercise {number}: {reason}</source>
        <translation>Übung {number}: {reason}</translation>
    </message>
    <message>
        <source>It holds no exercises</source>
        <translation>Die Datei enthält keine Übungen</translation>
    </message>
    <message>
        <source>What it says is longer than the limit of {count} letters</source>
        <translation>Der Text überschreitet die Grenze von {count} Zeichen</translation>
    </message>
    <message>
        <source>It has neither a Goal tag nor a solution</source>
        <translation>Sie hat weder ein Goal-Tag noch eine Lösung</translation>
    </message>
    <message>
        <source>It has no comment that says what to do</source>
        <translation>Ihr fehlt ein Kommentar, der sagt, was zu tun ist</translation>
    </message>
    <message>
        <source>The side that does not move must have no king</source>
        <translation>Die Seite, die nicht zieht, darf keinen König haben</translation>
    </message>
    <message>
        <source>White must be to move, with a queen, a rook, two rooks or a pawn</source>
        <translation>Weiß muss am Zug sein und eine Dame, einen Turm, zwei Türme oder einen Bauern haben</translation>
    </message>
    <message>
        <source>“{goal}” is not a goal here. Use “collect”, “ending”, or some of: {goals}</source>
        <translation>„{goal}“ ist hier kein Ziel. Verwende „collect“, „ending“ oder eine Auswahl aus: {goals}</translation>
    </message>
    <message>
        <source>No solution was found that meets its goal</source>
        <translation>Es wurde keine Lösung gefunden, die ihr Ziel erreicht</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate.</source>
        <translation>Kein Schach und kein Zug mehr: Das ist Patt.</translation>
    </message>
    <message>
        <source>Now the king takes your {victim}.</source>
        <translation>Jetzt schlägt der König {victim:f=deine;deinen} {victim:acc}.</translation>
    </message>
    <message>
        <source>That piece cannot give checkmate with only a king.</source>
        <translation>Diese Figur kann allein mit dem König nicht mattsetzen.</translation>
    </message>
    <message>
        <source>From {square} the king can stop your pawn. That is only a draw.</source>
        <translation>Von {square} aus kann der König deinen Bauern aufhalten. Das ist nur Remis.</translation>
    </message>
    <message>
        <source>That is stalemate, only a draw.</source>
        <translation>Das ist Patt, also nur Remis.</translation>
    </message>
    <message>
        <source>Good. Now take your prize.</source>
        <translation>Gut. Jetzt hol dir deine Beute.</translation>
    </message>
    <message>
        <source>Now {piece} goes to {square}, and you win no piece.</source>
        <translation>Jetzt zieht {piece} nach {square}, und du gewinnst keine Figur.</translation>
    </message>
    <message>
        <source>There is a piece to take. Take it now.</source>
        <translation>Du kannst eine Figur schlagen. Tu es jetzt.</translation>
    </message>
    <message>
        <source>You can take something bigger.</source>
        <translation>Du kannst etwas Wertvolleres schlagen.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>{name} on {site}</source>
        <translation>{name} auf {site}</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Already in the library: {count:,}.</source>
        <translation>Schon in der Bibliothek: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, given the new copy&apos;s notes or moves: {count:,}.</source>
        <translation>Davon um Anmerkungen oder Züge der neuen Kopie ergänzt: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, left with their own notes: {count:,}.</source>
        <translation>Davon mit den eigenen Anmerkungen belassen: {count:,}.</translation>
    </message>
    <message>
        <source>Skipped as variants that are not played here: {count:,}.</source>
        <translation>Übersprungen, weil die Spielart hier fehlt: {count:,}.</translation>
    </message>
    <message>
        <source>Not readable: {count:,}.</source>
        <translation>Nicht lesbar: {count:,}.</translation>
    </message>
    <message>
        <source>Games added: {count:,}.</source>
        <translation>Hinzugefügte Partien: {count:,}.</translation>
    </message>
    <message>
        <source>Backups of chessapp ({pattern})</source>
        <translation>Sicherungen von chessapp ({pattern})</translation>
    </message>
    <message>
        <source>Games, profiles and progress are backed up in {name}</source>
        <translation>Partien, Profile und Fortschritt sind in {name} gesichert</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>{name} wird geprüft</translation>
    </message>
    <message>
        <source>{name} holds {games}. Profiles: {profiles}.

It replaces the games, profiles and progress that are here now. Those are first backed up themselves, so you can go back to them.</source>
        <translation>{name} enthält {games}. Profile: {profiles}.

Das ersetzt die jetzigen Partien, Profile und Fortschritte. Sie werden vorher selbst gesichert, sodass du zu ihnen zurückkehren kannst.</translation>
    </message>
    <message>
        <source>Restored. The library as it was before is in {path}</source>
        <translation>Wiederhergestellt. Die bisherige Bibliothek liegt in {path}</translation>
    </message>
    <message>
        <source>Deleted game</source>
        <translation>Gelöschte Partie</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>Frühere Version</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Kept as</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>{selected:,} of {games} selected</source>
        <translation>{selected:,} von {games} ausgewählt</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>{name} wird importiert</translation>
    </message>
    <message>
        <source>Fetching {account}</source>
        <translation>{account} wird abgerufen</translation>
    </message>
    <message>
        <source>{site} has asked for a pause. Going on in {seconds} s</source>
        <translation>{site} bittet um eine Pause. Weiter in {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Fetching {account}: {count:,} new so far</source>
        <translation>{account} wird abgerufen: bisher {count:,} neu</translation>
    </message>
    <message>
        <source>{counts} Not all was understood.</source>
        <translation>{counts} Nicht alles wurde verstanden.</translation>
    </message>
    <message>
        <source>Reading your games: {share:.0%}</source>
        <translation>Deine Partien werden gelesen: {share:.0%}</translation>
    </message>
    <message>
        <source>From your {games}</source>
        <translation>Deine Statistik aus {games}</translation>
    </message>
    <message>
        <source>{name}, from your {games}</source>
        <translation>{name}, deine Statistik aus {games}</translation>
    </message>
    <message>
        <source>Nothing stands out yet. Advice needs a clear pattern in {count} games or more.</source>
        <translation>Noch fällt nichts auf. Für einen Rat braucht es ein klares Muster in mindestens {count} Partien.</translation>
    </message>
    <message>
        <source>Remove {name} from the library?

The games that you have opened or reviewed move to My Games. The others are gone, until you import or fetch them again.</source>
        <translation>{name} aus der Bibliothek entfernen?

Partien, die du geöffnet oder ausgewertet hast, wandern in „Meine Partien“. Die anderen sind weg, bis du sie wieder importierst oder abrufst.</translation>
    </message>
    <message>
        <source>Removing {name}</source>
        <translation>{name} wird entfernt</translation>
    </message>
    <message>
        <source>Removed {name}</source>
        <translation>{name} entfernt</translation>
    </message>
    <message numerus="yes">
        <source>{count} moves</source>
        <translation>
            <numerusform>{count} Zug</numerusform>
            <numerusform>{count} Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. Games are kept in {name} beside it.</source>
        <translation>{cause}. Partien werden daneben in {name} gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>{count} games are not stored</source>
        <translation>
            <numerusform>{count} Partie ist nicht gespeichert</numerusform>
            <numerusform>{count} Partien sind nicht gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. What is not stored is lost if you quit now.</source>
        <translation>{cause}. Was nicht gespeichert ist, geht verloren, wenn du jetzt beendest.</translation>
    </message>
    <message>
        <source>{cause}. Nothing is lost while this window is open, and it keeps trying.</source>
        <translation>{cause}. Solange dieses Fenster offen ist, geht nichts verloren, und chessapp versucht es weiter.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Reviewing in the background: {count:,} to go</source>
        <translation>Auswertung im Hintergrund: noch {count:,}</translation>
    </message>
    <message>
        <source>Reviews are paused: {count:,} to go</source>
        <translation>Auswertungen pausieren: noch {count:,}</translation>
    </message>
    <message>
        <source>Deleted {games}</source>
        <translation>{games} gelöscht</translation>
    </message>
    <message>
        <source>Brought back {games}</source>
        <translation>{games} zurückgeholt</translation>
    </message>
    <message>
        <source>Exporting to {name}</source>
        <translation>Export nach {name}</translation>
    </message>
    <message>
        <source>Exported {games}. Damaged, and left out: {left}</source>
        <translation>{games} exportiert. Beschädigt und ausgelassen: {left}</translation>
    </message>
    <message>
        <source>Exported {games}</source>
        <translation>{games} exportiert</translation>
    </message>
    <message>
        <source>Wait for this to end, or cancel it: {work}</source>
        <translation>Warte, bis das fertig ist, oder brich es ab: {work}</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <translation>Bist du {name}?</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>Games of {name}</source>
        <translation>Partien von {name}</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>Comment on {move}</source>
        <translation>Kommentar zu {move}</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count}&#xa0;s</translation>
    </message>
    <message>
        <source>Type a move, such as {move} or g1f3</source>
        <translation>Zug eingeben, etwa {move} oder g1f3</translation>
    </message>
    <message>
        <source>The variation {move} is now the main line.</source>
        <translation>Die Variante {move} ist jetzt die Hauptvariante.</translation>
    </message>
    <message>
        <source>Deleted from {move}</source>
        <translation>Ab {move} gelöscht</translation>
    </message>
    <message>
        <source>{result}  By the arbiter</source>
        <translation>{result}  Laut Schiedsrichter</translation>
    </message>
    <message>
        <source>A tag&apos;s name has only letters, digits and _, unlike “{name}”</source>
        <translation>„{name}“ geht nicht: Ein Tag-Name enthält nur Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>The game already has a tag {name}</source>
        <translation>Die Partie hat schon ein Tag {name}</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>“{text}” is not an address. One looks like 192.168.1.20:{port}</source>
        <translation>„{text}“ ist keine Adresse. So sieht eine aus: 192.168.1.20:{port}</translation>
    </message>
    <message>
        <source>Check that chessapp is allowed in System Settings ▸ Privacy &amp; Security ▸ Local Network</source>
        <translation>Prüfe, ob chessapp unter Systemeinstellungen ▸ Datenschutz &amp; Sicherheit ▸ Lokales Netzwerk erlaubt ist</translation>
    </message>
    <message>
        <source>{minutes:g} min + {seconds} s</source>
        <translation>{minutes:g}&#xa0;min + {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{minutes:g} min</source>
        <translation>{minutes:g}&#xa0;min</translation>
    </message>
    <message>
        <source>No game can be hosted. {reason}</source>
        <translation>Es lässt sich keine Partie anbieten. {reason}</translation>
    </message>
    <message>
        <source>Shown to the other player</source>
        <translation>Für die Gegenseite sichtbar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Is the game not in their list? {hint}</source>
        <translation>Fehlt die Partie in seiner Liste? {hint}</translation>
    </message>
    <message>
        <source>Address: {addresses}</source>
        <translation>Adresse: {addresses}</translation>
    </message>
    <message>
        <source>Enter the {count} letters and digits that the host is shown</source>
        <translation>Gib die {count} Buchstaben und Ziffern ein, die der Gastgeber sieht</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Verbindung zu {address} wird aufgebaut…</translation>
    </message>
    <message>
        <source>Connected to {name}</source>
        <translation>Mit {name} verbunden</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} ist gegangen</translation>
    </message>
    <message>
        <source>Nobody can connect to {address}. {reason}. The game is kept.</source>
        <translation>Niemand kann sich mit {address} verbinden. {reason}. Die Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Warten auf {name}</translation>
    </message>
    <message>
        <source>{name} has left the game</source>
        <translation>{name} hat die Partie verlassen</translation>
    </message>
    <message>
        <source>{name} closed chessapp</source>
        <translation>{name} hat chessapp geschlossen</translation>
    </message>
    <message>
        <source>Connection to {name} lost</source>
        <translation>Verbindung zu {name} abgerissen</translation>
    </message>
    <message numerus="yes">
        <source>The game resumes by itself. After {count} seconds you can claim the win</source>
        <translation>
            <numerusform>Die Partie geht von selbst weiter. Nach {count} Sekunde kannst du den Sieg beanspruchen</numerusform>
            <numerusform>Die Partie geht von selbst weiter. Nach {count} Sekunden kannst du den Sieg beanspruchen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is no longer connected. Host or join a new game from the Game menu</source>
        <translation>{name} ist nicht mehr verbunden. Im Menü „Partie“ kannst du eine neue Partie anbieten oder einer beitreten</translation>
    </message>
    <message>
        <source>No game can be hosted at {address}. {reason}</source>
        <translation>Unter {address} lässt sich keine Partie anbieten. {reason}</translation>
    </message>
    <message>
        <source>Trying {address}</source>
        <translation>Versuch mit {address}</translation>
    </message>
    <message>
        <source>The game could not be joined. {reason}</source>
        <translation>Der Beitritt zur Partie ist fehlgeschlagen. {reason}</translation>
    </message>
</context>
<context>
    <name>new game</name>
    <message>
        <source>Rating: {rating}</source>
        <translation>Wertung: {rating}</translation>
    </message>
    <message>
        <source>{side}&apos;s name</source>
        <translation>Name für {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s handicap</source>
        <translation>Vorgabe von {side}</translation>
    </message>
    <message numerus="yes">
        <source>A match of {count} games</source>
        <translation>
            <numerusform>Match über {count} Partie</numerusform>
            <numerusform>Match über {count} Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}&apos;s player</source>
        <translation>Spieler für {side}</translation>
    </message>
</context>
<context>
    <name>notation</name>
    <message>
        <source>{text} is ambiguous: more than one {piece} can go there ({origins})</source>
        <translation>{text} ist nicht eindeutig: Mehr als {piece:f=eine;ein} {piece} kann dorthin ziehen ({origins})</translation>
    </message>
    <message>
        <source>{text!r} is not a move</source>
        <translation>{text!r} ist kein Zug</translation>
    </message>
    <message>
        <source>No piece has the letter {letter}</source>
        <translation>Keine Figur hat den Buchstaben {letter}</translation>
    </message>
    <message>
        <source>No {piece} can move to {square}</source>
        <translation>{piece:f=Keine;Kein} {piece} kann nach {square} ziehen</translation>
    </message>
    <message>
        <source>{text} is ambiguous: it could be {moves}</source>
        <translation>{text} ist nicht eindeutig. Möglich sind: {moves}</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>No handicap</source>
        <translation>Keine Vorgabe</translation>
    </message>
    <message>
        <source>Without a pawn (pawn odds)</source>
        <translation>Ohne einen Bauern (Bauernvorgabe)</translation>
    </message>
    <message>
        <source>Without a knight (knight odds)</source>
        <translation>Ohne einen Springer (Springervorgabe)</translation>
    </message>
    <message>
        <source>Without a rook (rook odds)</source>
        <translation>Ohne einen Turm (Turmvorgabe)</translation>
    </message>
    <message>
        <source>Without the queen (queen odds)</source>
        <translation>Ohne die Dame (Damenvorgabe)</translation>
    </message>
    <message>
        <source>With half the time (time odds)</source>
        <translation>Halbe Zeit (Zeitvorgabe)</translation>
    </message>
    <message>
        <source>With a fifth of the time (time odds)</source>
        <translation>Ein Fünftel der Zeit (Zeitvorgabe)</translation>
    </message>
</context>
<context>
    <name>online</name>
    <message>
        <source>{site} did not give the games of {months}. Try again later</source>
        <translation>{site} hat die Partien aus {months} nicht geliefert. Versuche es später noch einmal</translation>
    </message>
    <message>
        <source>{site} has no player called {name}</source>
        <translation>Auf {site} gibt es niemanden namens {name}</translation>
    </message>
    <message>
        <source>The reply from {site} was cut off, or is not a list of games</source>
        <translation>Die Antwort von {site} ist unvollständig oder keine Partienliste</translation>
    </message>
    <message>
        <source>{site} is getting too many requests. Try again later</source>
        <translation>{site} erhält zu viele Anfragen. Versuche es später noch einmal</translation>
    </message>
    <message>
        <source>The connection to {site} failed: {cause}</source>
        <translation>Die Verbindung zu {site} ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
        <source>{site} answered with error {status}. Try again later</source>
        <translation>{site} meldet den Fehler {status}. Versuche es später noch einmal</translation>
    </message>
    <message>
        <source>A reply from {site} is larger than the limit of {size} MB</source>
        <translation>Eine Antwort von {site} überschreitet die Grenze von {size}&#xa0;MB</translation>
    </message>
</context>
<context>
    <name>openings</name>
    <message>
        <source>Advance Variation</source>
        <translation>Vorstoßvariante</translation>
    </message>
    <message>
        <source>Agincourt Defense</source>
        <translation>Agincourt-Verteidigung</translation>
    </message>
    <message>
        <source>Alapin Variation</source>
        <translation>Alapin-Variante</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Albins Gegengambit</translation>
    </message>
    <message>
        <source>Alekhine Defense</source>
        <translation>Aljechin-Verteidigung</translation>
    </message>
    <message>
        <source>Alekhine Variation</source>
        <translation>Aljechin-Variante</translation>
    </message>
    <message>
        <source>Amar Opening</source>
        <translation>Amar-Eröffnung</translation>
    </message>
    <message>
        <source>Amazon Attack</source>
        <translation>Amazonenangriff</translation>
    </message>
    <message>
        <source>Amsterdam Attack</source>
        <translation>Amsterdamer Angriff</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Opening</source>
        <translation>Anderssen-Eröffnung</translation>
    </message>
    <message>
        <source>Anglo-Indian Defense</source>
        <translation>Anglo-Indische Verteidigung</translation>
    </message>
    <message>
        <source>Anglo-Slav Variation</source>
        <translation>Anglo-Slawische Variante</translation>
    </message>
    <message>
        <source>Australian Defense</source>
        <translation>Australische Verteidigung</translation>
    </message>
    <message>
        <source>Austrian Attack</source>
        <translation>Dreibauernangriff</translation>
    </message>
    <message>
        <source>Averbakh Variation</source>
        <translation>Awerbach-Variante</translation>
    </message>
    <message>
        <source>Barnes Defense</source>
        <translation>Barnes-Verteidigung</translation>
    </message>
    <message>
        <source>Barnes Opening</source>
        <translation>Barnes-Eröffnung</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Wolga-Gambit</translation>
    </message>
    <message>
        <source>Benko Gambit Accepted</source>
        <translation>Angenommenes Wolga-Gambit</translation>
    </message>
    <message>
        <source>Benko Gambit Declined</source>
        <translation>Abgelehntes Wolga-Gambit</translation>
    </message>
    <message>
        <source>Benoni Defense</source>
        <translation>Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Berlin Defense</source>
        <translation>Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Bird Opening</source>
        <translation>Bird-Eröffnung</translation>
    </message>
    <message>
        <source>Bishop&apos;s Gambit</source>
        <translation>Läufergambit</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Läuferspiel</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit</source>
        <translation>Blackmar-Diemer-Gambit</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Accepted</source>
        <translation>Angenommenes Blackmar-Diemer-Gambit</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Declined</source>
        <translation>Abgelehntes Blackmar-Diemer-Gambit</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit</source>
        <translation>Blumenfeld-Gegengambit</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit Accepted</source>
        <translation>Angenommenes Blumenfeld-Gegengambit</translation>
    </message>
    <message>
        <source>Bogo-Indian Defense</source>
        <translation>Bogoljubow-Indische Verteidigung</translation>
    </message>
    <message>
        <source>Bogoljubow Defense</source>
        <translation>Bogoljubow-Verteidigung</translation>
    </message>
    <message>
        <source>Bogoljubow Variation</source>
        <translation>Bogoljubow-Variante</translation>
    </message>
    <message>
        <source>Bongcloud Attack</source>
        <translation>Bongcloud-Angriff</translation>
    </message>
    <message>
        <source>Borg Defense</source>
        <translation>Borg-Verteidigung</translation>
    </message>
    <message>
        <source>Botvinnik Variation</source>
        <translation>Botwinnik-Variante</translation>
    </message>
    <message>
        <source>Budapest Defense</source>
        <translation>Budapester Gambit</translation>
    </message>
    <message>
        <source>Canard Opening</source>
        <translation>Canard-Eröffnung</translation>
    </message>
    <message>
        <source>Capablanca Variation</source>
        <translation>Capablanca-Variante</translation>
    </message>
    <message>
        <source>Caro-Kann Defense</source>
        <translation>Caro-Kann-Verteidigung</translation>
    </message>
    <message>
        <source>Carr Defense</source>
        <translation>Carr-Verteidigung</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Katalanische Eröffnung</translation>
    </message>
    <message>
        <source>Center Game</source>
        <translation>Mittelgambit</translation>
    </message>
    <message>
        <source>Center Game Accepted</source>
        <translation>Angenommenes Mittelgambit</translation>
    </message>
    <message>
        <source>Central Variation</source>
        <translation>Zentrumsvariante</translation>
    </message>
    <message>
        <source>Chigorin Defense</source>
        <translation>Tschigorin-Verteidigung</translation>
    </message>
    <message>
        <source>Chigorin Variation</source>
        <translation>Tschigorin-Variante</translation>
    </message>
    <message>
        <source>Classical Attack</source>
        <translation>Klassischer Angriff</translation>
    </message>
    <message>
        <source>Classical Defense</source>
        <translation>Klassische Verteidigung</translation>
    </message>
    <message>
        <source>Classical Variation</source>
        <translation>Klassische Variante</translation>
    </message>
    <message>
        <source>Clemenz Opening</source>
        <translation>Clemenz-Eröffnung</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Closed Variation</source>
        <translation>Geschlossene Variante</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Colle-System</translation>
    </message>
    <message>
        <source>Czech Defense</source>
        <translation>Tschechische Verteidigung</translation>
    </message>
    <message>
        <source>Czech Variation</source>
        <translation>Tschechische Variante</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Nordisches Gambit</translation>
    </message>
    <message>
        <source>Danish Gambit Accepted</source>
        <translation>Angenommenes Nordisches Gambit</translation>
    </message>
    <message>
        <source>Danish Gambit Declined</source>
        <translation>Abgelehntes Nordisches Gambit</translation>
    </message>
    <message>
        <source>Dragon Variation</source>
        <translation>Drachenvariante</translation>
    </message>
    <message>
        <source>Dresden Opening</source>
        <translation>Dresdner Eröffnung</translation>
    </message>
    <message>
        <source>Duras Gambit</source>
        <translation>Duras-Gambit</translation>
    </message>
    <message>
        <source>Dutch Defense</source>
        <translation>Holländische Verteidigung</translation>
    </message>
    <message>
        <source>Döry Defense</source>
        <translation>Döry-Verteidigung</translation>
    </message>
    <message>
        <source>East Indian Defense</source>
        <translation>Ostindische Verteidigung</translation>
    </message>
    <message>
        <source>Elephant Gambit</source>
        <translation>Elefantengambit</translation>
    </message>
    <message>
        <source>English Defense</source>
        <translation>Englische Verteidigung</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Englische Eröffnung</translation>
    </message>
    <message>
        <source>English Orangutan</source>
        <translation>Englischer Orang-Utan</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Englund-Gambit</translation>
    </message>
    <message>
        <source>Englund Gambit Declined</source>
        <translation>Abgelehntes Englund-Gambit</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Evans-Gambit</translation>
    </message>
    <message>
        <source>Evans Gambit Declined</source>
        <translation>Abgelehntes Evans-Gambit</translation>
    </message>
    <message>
        <source>Exchange Variation</source>
        <translation>Abtauschvariante</translation>
    </message>
    <message>
        <source>Falkbeer Countergambit</source>
        <translation>Falkbeer-Gegengambit</translation>
    </message>
    <message>
        <source>Fianchetto Defense</source>
        <translation>Fianchetto-Verteidigung</translation>
    </message>
    <message>
        <source>Fianchetto Line</source>
        <translation>Fianchetto-Abspiel</translation>
    </message>
    <message>
        <source>Fianchetto Variation</source>
        <translation>Fianchetto-Variante</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Vierspringerspiel</translation>
    </message>
    <message>
        <source>Four Knights Variation</source>
        <translation>Vierspringervariante</translation>
    </message>
    <message>
        <source>Four Pawns Attack</source>
        <translation>Vierbauernangriff</translation>
    </message>
    <message>
        <source>French Defense</source>
        <translation>Französische Verteidigung</translation>
    </message>
    <message>
        <source>Fried Fox Defense</source>
        <translation>Fried-Fox-Verteidigung</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>Global Opening</source>
        <translation>Global-Eröffnung</translation>
    </message>
    <message>
        <source>Goldsmith Defense</source>
        <translation>Goldsmith-Verteidigung</translation>
    </message>
    <message>
        <source>Greco Gambit</source>
        <translation>Greco-Gambit</translation>
    </message>
    <message>
        <source>Grob Opening</source>
        <translation>Grobs Angriff</translation>
    </message>
    <message>
        <source>Grünfeld Defense</source>
        <translation>Grünfeld-Verteidigung</translation>
    </message>
    <message>
        <source>Gunderam Defense</source>
        <translation>Gunderam-Verteidigung</translation>
    </message>
    <message>
        <source>Hippopotamus Defense</source>
        <translation>Hippopotamus-Verteidigung</translation>
    </message>
    <message>
        <source>Horwitz Defense</source>
        <translation>Horwitz-Verteidigung</translation>
    </message>
    <message>
        <source>Hungarian Opening</source>
        <translation>Ungarische Eröffnung</translation>
    </message>
    <message>
        <source>Indian Defense</source>
        <translation>Indische Verteidigung</translation>
    </message>
    <message>
        <source>Irish Gambit</source>
        <translation>Irisches Gambit</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Italienische Partie</translation>
    </message>
    <message>
        <source>Janowski Variation</source>
        <translation>Janowski-Variante</translation>
    </message>
    <message>
        <source>Kan Variation</source>
        <translation>Kan-Variante</translation>
    </message>
    <message>
        <source>Kangaroo Defense</source>
        <translation>Känguru-Verteidigung</translation>
    </message>
    <message>
        <source>Kasparov-Petrosian Variation</source>
        <translation>Kasparow-Petrosjan-Variante</translation>
    </message>
    <message>
        <source>Kennedy Variation</source>
        <translation>Kennedy-Variante</translation>
    </message>
    <message>
        <source>Keres Variation</source>
        <translation>Keres-Variante</translation>
    </message>
    <message>
        <source>Kieseritzky Gambit</source>
        <translation>Kieseritzky-Gambit</translation>
    </message>
    <message>
        <source>King&apos;s English Variation</source>
        <translation>Sizilianisch im Anzug</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Königsgambit</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Accepted</source>
        <translation>Angenommenes Königsgambit</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Declined</source>
        <translation>Abgelehntes Königsgambit</translation>
    </message>
    <message>
        <source>King&apos;s Indian Attack</source>
        <translation>Königsindischer Angriff</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defense</source>
        <translation>Königsindische Verteidigung</translation>
    </message>
    <message>
        <source>King&apos;s Knight Opening</source>
        <translation>Königsspringerspiel</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Game</source>
        <translation>Königsbauernspiel</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Line</source>
        <translation>Königsbauernvariante</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Königsbauerneröffnung</translation>
    </message>
    <message>
        <source>Kádas Opening</source>
        <translation>Kádas-Eröffnung</translation>
    </message>
    <message>
        <source>Lasker Simul Special</source>
        <translation>Laskers Simultanvariante</translation>
    </message>
    <message>
        <source>Lasker Variation</source>
        <translation>Lasker-Variante</translation>
    </message>
    <message>
        <source>Lasker-Pelikan Variation</source>
        <translation>Lasker-Pelikan-Variante</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Lettisches Gambit</translation>
    </message>
    <message>
        <source>Latvian Gambit Accepted</source>
        <translation>Angenommenes Lettisches Gambit</translation>
    </message>
    <message>
        <source>Lemming Defense</source>
        <translation>Lemming-Verteidigung</translation>
    </message>
    <message>
        <source>Leningrad Variation</source>
        <translation>Leningrader Variante</translation>
    </message>
    <message>
        <source>Lion Defense</source>
        <translation>Löwenverteidigung</translation>
    </message>
    <message>
        <source>Lion Variation</source>
        <translation>Löwenvariante</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Londoner System</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>Marienbad System</source>
        <translation>Marienbader System</translation>
    </message>
    <message>
        <source>Marshall Attack</source>
        <translation>Marshall-Angriff</translation>
    </message>
    <message>
        <source>Marshall Gambit</source>
        <translation>Marshall-Gambit</translation>
    </message>
    <message>
        <source>Maróczy Bind</source>
        <translation>Maróczy-Aufbau</translation>
    </message>
    <message>
        <source>McCutcheon Variation</source>
        <translation>McCutcheon-Variante</translation>
    </message>
    <message>
        <source>Meran Variation</source>
        <translation>Meraner Variante</translation>
    </message>
    <message>
        <source>Mexican Defense</source>
        <translation>Mexikanische Verteidigung</translation>
    </message>
    <message>
        <source>Mieses Opening</source>
        <translation>Mieses-Eröffnung</translation>
    </message>
    <message>
        <source>Mikenas Defense</source>
        <translation>Mikenas-Verteidigung</translation>
    </message>
    <message>
        <source>Modern Attack</source>
        <translation>Moderner Angriff</translation>
    </message>
    <message>
        <source>Modern Defense</source>
        <translation>Moderne Verteidigung</translation>
    </message>
    <message>
        <source>Modern Line</source>
        <translation>Modernes Abspiel</translation>
    </message>
    <message>
        <source>Modern Steinitz Defense</source>
        <translation>Moderne Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>Modern Variation</source>
        <translation>Moderne Variante</translation>
    </message>
    <message>
        <source>Montevideo Defense</source>
        <translation>Montevideo-Verteidigung</translation>
    </message>
    <message>
        <source>Morphy Defense</source>
        <translation>Morphy-Verteidigung</translation>
    </message>
    <message>
        <source>Najdorf Variation</source>
        <translation>Najdorf-Variante</translation>
    </message>
    <message>
        <source>Neo-Grünfeld Defense</source>
        <translation>Neo-Grünfeld-Verteidigung</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defense</source>
        <translation>Nimzowitsch-Indische Verteidigung</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Nimzowitsch-Larsen-Angriff</translation>
    </message>
    <message>
        <source>Nimzowitsch Defense</source>
        <translation>Nimzowitsch-Verteidigung</translation>
    </message>
    <message>
        <source>Nimzowitsch Variation</source>
        <translation>Nimzowitsch-Variante</translation>
    </message>
    <message>
        <source>Normal Variation</source>
        <translation>Normalvariante</translation>
    </message>
    <message>
        <source>Nyezhmetdinov-Rossolimo Attack</source>
        <translation>Rossolimo-Variante</translation>
    </message>
    <message>
        <source>O&apos;Kelly Variation</source>
        <translation>O&apos;Kelly-Variante</translation>
    </message>
    <message>
        <source>Old Indian Defense</source>
        <translation>Altindische Verteidigung</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Open Defense</source>
        <translation>Offene Verteidigung</translation>
    </message>
    <message>
        <source>Orthodox Defense</source>
        <translation>Orthodoxe Verteidigung</translation>
    </message>
    <message>
        <source>Orthodox Variation</source>
        <translation>Orthodoxe Variante</translation>
    </message>
    <message>
        <source>Owen Defense</source>
        <translation>Owen-Verteidigung</translation>
    </message>
    <message>
        <source>Paleface Attack</source>
        <translation>Bleichgesicht-Angriff</translation>
    </message>
    <message>
        <source>Panov Attack</source>
        <translation>Panow-Angriff</translation>
    </message>
    <message>
        <source>Paulsen Variation</source>
        <translation>Paulsen-Variante</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defense</source>
        <translation>Russische Verteidigung</translation>
    </message>
    <message>
        <source>Philidor Defense</source>
        <translation>Philidor-Verteidigung</translation>
    </message>
    <message>
        <source>Pirc Defense</source>
        <translation>Pirc-Verteidigung</translation>
    </message>
    <message>
        <source>Poisoned Pawn Variation</source>
        <translation>Bauernraubvariante</translation>
    </message>
    <message>
        <source>Polerio Defense</source>
        <translation>Polerio-Verteidigung</translation>
    </message>
    <message>
        <source>Polish Defense</source>
        <translation>Polnische Verteidigung</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Sokolski-Eröffnung</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Ponziani-Eröffnung</translation>
    </message>
    <message>
        <source>Portuguese Gambit</source>
        <translation>Portugiesisches Gambit</translation>
    </message>
    <message>
        <source>Portuguese Opening</source>
        <translation>Portugiesische Eröffnung</translation>
    </message>
    <message>
        <source>Positional Variation</source>
        <translation>Positionelle Variante</translation>
    </message>
    <message>
        <source>Pseudo Queen&apos;s Indian Defense</source>
        <translation>Pseudo-Damenindische Verteidigung</translation>
    </message>
    <message>
        <source>Pterodactyl Defense</source>
        <translation>Pterodaktylus-Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Damengambit</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Angenommenes Damengambit</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Abgelehntes Damengambit</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Accelerated</source>
        <translation>Beschleunigtes Damenindisch</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defense</source>
        <translation>Damenindische Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Damenbauer</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Game</source>
        <translation>Damenbauernspiel</translation>
    </message>
    <message>
        <source>Quiet Variation</source>
        <translation>Ruhige Variante</translation>
    </message>
    <message>
        <source>Rapport-Jobava System</source>
        <translation>Rapport-Jobava-System</translation>
    </message>
    <message>
        <source>Rat Defense</source>
        <translation>Rattenverteidigung</translation>
    </message>
    <message>
        <source>Retreat Variation</source>
        <translation>Rückzugsvariante</translation>
    </message>
    <message>
        <source>Richter-Rauzer Variation</source>
        <translation>Richter-Rauser-Variante</translation>
    </message>
    <message>
        <source>Richter-Veresov Attack</source>
        <translation>Richter-Weressow-Angriff</translation>
    </message>
    <message>
        <source>Robatsch Defense</source>
        <translation>Robatsch-Verteidigung</translation>
    </message>
    <message>
        <source>Rubinstein Opening</source>
        <translation>Rubinstein-Eröffnung</translation>
    </message>
    <message>
        <source>Rubinstein System</source>
        <translation>Rubinstein-System</translation>
    </message>
    <message>
        <source>Rubinstein Variation</source>
        <translation>Rubinstein-Variante</translation>
    </message>
    <message>
        <source>Russian Variation</source>
        <translation>Russische Variante</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Spanische Partie</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Réti-Eröffnung</translation>
    </message>
    <message>
        <source>Saragossa Opening</source>
        <translation>Saragossa-Eröffnung</translation>
    </message>
    <message>
        <source>Scandinavian Defense</source>
        <translation>Skandinavische Verteidigung</translation>
    </message>
    <message>
        <source>Scandinavian Variation</source>
        <translation>Skandinavische Variante</translation>
    </message>
    <message>
        <source>Scheveningen Variation</source>
        <translation>Scheveninger Variante</translation>
    </message>
    <message>
        <source>Schliemann Defense</source>
        <translation>Jänisch-Gambit</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Schottisches Gambit</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Schottische Partie</translation>
    </message>
    <message>
        <source>Semi-Slav Defense</source>
        <translation>Halbslawische Verteidigung</translation>
    </message>
    <message>
        <source>Semi-Slav Defense Accepted</source>
        <translation>Angenommenes Halbslawisch</translation>
    </message>
    <message>
        <source>Semi-Tarrasch Defense</source>
        <translation>Verbesserte Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>Sicilian Defense</source>
        <translation>Sizilianische Verteidigung</translation>
    </message>
    <message>
        <source>Slav Defense</source>
        <translation>Slawische Verteidigung</translation>
    </message>
    <message>
        <source>Slav Indian</source>
        <translation>Slawisch-Indisch</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit Accepted</source>
        <translation>Angenommenes Morra-Gambit</translation>
    </message>
    <message>
        <source>Smyslov Variation</source>
        <translation>Smyslow-Variante</translation>
    </message>
    <message>
        <source>Sodium Attack</source>
        <translation>Natrium-Angriff</translation>
    </message>
    <message>
        <source>Spanish Variation</source>
        <translation>Spanische Variante</translation>
    </message>
    <message>
        <source>Spassky Variation</source>
        <translation>Spasski-Variante</translation>
    </message>
    <message>
        <source>Spielmann Variation</source>
        <translation>Spielmann-Variante</translation>
    </message>
    <message>
        <source>St. George Defense</source>
        <translation>St.-George-Verteidigung</translation>
    </message>
    <message>
        <source>St. Petersburg Variation</source>
        <translation>Petersburger Variante</translation>
    </message>
    <message>
        <source>Stanley Variation</source>
        <translation>Stanley-Variante</translation>
    </message>
    <message>
        <source>Staunton Gambit</source>
        <translation>Staunton-Gambit</translation>
    </message>
    <message>
        <source>Steinitz Variation</source>
        <translation>Steinitz-Variante</translation>
    </message>
    <message>
        <source>Stonewall Variation</source>
        <translation>Stonewall-Variante</translation>
    </message>
    <message>
        <source>Symmetrical Variation</source>
        <translation>Symmetrievariante</translation>
    </message>
    <message>
        <source>Sämisch Variation</source>
        <translation>Sämisch-Variante</translation>
    </message>
    <message>
        <source>Taimanov Variation</source>
        <translation>Taimanow-Variante</translation>
    </message>
    <message>
        <source>Tarrasch Defense</source>
        <translation>Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>Tarrasch Variation</source>
        <translation>Tarrasch-Variante</translation>
    </message>
    <message>
        <source>Tartakower Variation</source>
        <translation>Tartakower-Variante</translation>
    </message>
    <message>
        <source>Three Knights Opening</source>
        <translation>Dreispringerspiel</translation>
    </message>
    <message>
        <source>Three Knights Variation</source>
        <translation>Dreispringervariante</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Torre-Angriff</translation>
    </message>
    <message>
        <source>Traditional Variation</source>
        <translation>Traditionelle Variante</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Trompowsky-Angriff</translation>
    </message>
    <message>
        <source>Two Knights Defense</source>
        <translation>Zweispringerspiel</translation>
    </message>
    <message>
        <source>Two Knights Variation</source>
        <translation>Zweispringervariante</translation>
    </message>
    <message>
        <source>Valencia Opening</source>
        <translation>Valencia-Eröffnung</translation>
    </message>
    <message>
        <source>Van Geet Opening</source>
        <translation>Van-Geet-Eröffnung</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs Opening</source>
        <translation>Van-’t-Kruijs-Eröffnung</translation>
    </message>
    <message>
        <source>Vienna Gambit</source>
        <translation>Wiener Gambit</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Wiener Partie</translation>
    </message>
    <message>
        <source>Vulture Defense</source>
        <translation>Geier-Verteidigung</translation>
    </message>
    <message>
        <source>Wade Defense</source>
        <translation>Wade-Verteidigung</translation>
    </message>
    <message>
        <source>Ware Defense</source>
        <translation>Ware-Verteidigung</translation>
    </message>
    <message>
        <source>Ware Opening</source>
        <translation>Ware-Eröffnung</translation>
    </message>
    <message>
        <source>Winawer Variation</source>
        <translation>Winawer-Variante</translation>
    </message>
    <message>
        <source>Wing Gambit</source>
        <translation>Flügelgambit</translation>
    </message>
    <message>
        <source>Yugoslav Attack</source>
        <translation>Jugoslawischer Angriff</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein System</source>
        <translation>Jussupow-Rubinstein-System</translation>
    </message>
    <message>
        <source>Zaire Defense</source>
        <translation>Zaire-Verteidigung</translation>
    </message>
    <message>
        <source>Zilbermints Gambit</source>
        <translation>Zilbermints-Gambit</translation>
    </message>
    <message>
        <source>Zukertort Defense</source>
        <translation>Zukertort-Verteidigung</translation>
    </message>
    <message>
        <source>Zukertort Opening</source>
        <translation>Zukertort-Eröffnung</translation>
    </message>
    <message>
        <source>with Max Lange Defense</source>
        <translation>Mit Max-Lange-Verteidigung</translation>
    </message>
</context>
<context>
    <name>opponents</name>
    <message>
        <source>Gives pieces away, and often forgets to take yours</source>
        <translation>Verschenkt Figuren und vergisst oft, deine zu schlagen</translation>
    </message>
    <message>
        <source>Likes to take things, and seldom sees your threats</source>
        <translation>Schlägt gern und sieht deine Drohungen selten</translation>
    </message>
    <message>
        <source>Attacks early, and leaves pieces unguarded</source>
        <translation>Greift früh an und lässt Figuren ungedeckt</translation>
    </message>
    <message>
        <source>Gets the pieces out, but still drops one now and then</source>
        <translation>Entwickelt die Figuren, stellt aber ab und zu eine ein</translation>
    </message>
    <message>
        <source>Sees simple threats, and falls for forks and pins</source>
        <translation>Sieht einfache Drohungen, fällt aber auf Gabeln und Fesselungen herein</translation>
    </message>
    <message>
        <source>Plays sensible moves until the position gets sharp</source>
        <translation>Spielt vernünftig, bis die Stellung scharf wird</translation>
    </message>
    <message>
        <source>Punishes loose pieces, but can be outplayed slowly</source>
        <translation>Bestraft ungedeckte Figuren, lässt sich aber langsam überspielen</translation>
    </message>
    <message>
        <source>Spots short combinations, and misses longer ones</source>
        <translation>Sieht kurze Kombinationen und übersieht längere</translation>
    </message>
    <message>
        <source>Knows the openings and plays soundly, with the odd slip</source>
        <translation>Kennt die Eröffnungen und spielt solide, mit seltenen Ausrutschern</translation>
    </message>
    <message>
        <source>Presses small advantages, and seldom lets one go</source>
        <translation>Baut kleine Vorteile aus und gibt sie selten her</translation>
    </message>
    <message>
        <source>Sharp in tactics, and gives almost nothing away</source>
        <translation>Ist taktisch stark und verschenkt fast nichts</translation>
    </message>
    <message>
        <source>The engine at full strength: it plays as well as it can</source>
        <translation>Die Engine in voller Stärke: Sie spielt, so gut sie kann</translation>
    </message>
    <message>
        <source>Another chess program on this computer</source>
        <translation>Ein anderes Schachprogramm auf diesem Computer</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
</context>
<context>
    <name>pgn</name>
    <message>
        <source>This is not PGN: it holds binary data</source>
        <translation>Das ist kein PGN: Es enthält Binärdaten</translation>
    </message>
    <message>
        <source>This is not PGN: its format is {name}</source>
        <translation>Das ist kein PGN: Das Format ist {name}</translation>
    </message>
    <message>
        <source>With small piece letters this could be the pawn or {other}</source>
        <translation>Bei kleinen Figurenbuchstaben kann das der Bauer oder {other} sein</translation>
    </message>
    <message>
        <source>The piece letters of this game ({letters}) do not show which piece {letter} is</source>
        <translation>Die Figurenbuchstaben dieser Partie ({letters}) verraten nicht, für welche Figur {letter} steht</translation>
    </message>
    <message>
        <source>A variation is never closed</source>
        <translation>Eine Variante wird nie geschlossen</translation>
    </message>
    <message>
        <source>This bracket closes no variation</source>
        <translation>Diese Klammer schließt keine Variante</translation>
    </message>
    <message>
        <source>A side that is in check cannot pass</source>
        <translation>Wer im Schach steht, kann nicht aussetzen</translation>
    </message>
    <message>
        <source>A game may have at most {count} moves</source>
        <translation>Eine Partie darf höchstens {count} Züge haben</translation>
    </message>
    <message>
        <source>Black&apos;s move before this one is missing</source>
        <translation>Davor fehlt der Zug von Schwarz</translation>
    </message>
    <message>
        <source>A comment is never closed</source>
        <translation>Ein Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>The moves after &quot;;&quot; were kept as a comment, since that is what &quot;;&quot; begins</source>
        <translation>Die Züge nach „;“ wurden als Kommentar übernommen, denn „;“ leitet einen ein</translation>
    </message>
    <message>
        <source>This is not a move</source>
        <translation>Das ist kein Zug</translation>
    </message>
    <message>
        <source>A comment is never opened</source>
        <translation>Ein Kommentar wird nie geöffnet</translation>
    </message>
    <message>
        <source>Variations may be nested at most {depth} deep</source>
        <translation>Varianten dürfen höchstens {depth} Ebenen tief verschachtelt sein</translation>
    </message>
    <message>
        <source>A variation comes before the first move</source>
        <translation>Eine Variante steht vor dem ersten Zug</translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation>Nicht gelesen: {text}</translation>
    </message>
    <message>
        <source>A move follows the result</source>
        <translation>Auf das Ergebnis folgt noch ein Zug</translation>
    </message>
    <message>
        <source>Best move: {value}.</source>
        <translation>Bester Zug: {value}.</translation>
    </message>
    <message>
        <source>Avoid: {value}.</source>
        <translation>Zu vermeiden: {value}.</translation>
    </message>
    <message>
        <source>Mate in {value}.</source>
        <translation>Matt in {value}.</translation>
    </message>
    <message>
        <source>Game {game}, line {line}</source>
        <translation>Partie {game}, Zeile {line}</translation>
    </message>
    <message>
        <source>The Result tag says {tagged}, but the moves end with {written}</source>
        <translation>Im Result-Tag steht {tagged}, aber die Züge enden mit {written}</translation>
    </message>
    <message>
        <source>The games that follow are in another encoding, and were not read</source>
        <translation>Die folgenden Partien haben eine andere Kodierung und wurden nicht gelesen</translation>
    </message>
    <message>
        <source>This is not PGN: it has neither tags nor moves</source>
        <translation>Das ist kein PGN: Es enthält weder Tags noch Züge</translation>
    </message>
    <message>
        <source>Line {line}: this is not PGN, or one game is larger than {size} MB</source>
        <translation>Zeile {line}: Das ist kein PGN, oder eine Partie ist größer als {size}&#xa0;MB</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>Die Spielart {name!r} wird nicht unterstützt</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>Tiger</translation>
    </message>
</context>
<context>
    <name>pieces</name>
    <message>
        <source>K Q R B N C</source>
        <extracomment>King, queen, rook, bishop, knight and chancellor, as moves are written. All must differ.</extracomment>
        <translation>K D T L S C</translation>
    </message>
    <message>
        <source>piece</source>
        <comment>a bishop or a knight</comment>
        <translation>Leichtfigur | pl: Leichtfiguren | tausch: Leichtfigurentausch | gender: f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König | gen: Königs | pl: Könige | gender: m</translation>
    </message>
    <message>
        <source>A king moves one square at a time</source>
        <translation>Der König zieht immer nur ein Feld weit</translation>
    </message>
    <message>
        <source>A king moves one square, in any direction</source>
        <translation>Der König zieht ein Feld weit, in jede Richtung</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame | pl: Damen | tausch: Damentausch | gender: f</translation>
    </message>
    <message>
        <source>A queen moves along a rank, a file or a diagonal</source>
        <translation>Die Dame zieht auf Reihen, Linien und Diagonalen</translation>
    </message>
    <message>
        <source>A queen moves in any straight line: up, down, sideways or diagonally</source>
        <translation>Die Dame zieht in gerader Linie: vor, zurück, zur Seite oder schräg</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>Turm | gen: Turms | pl: Türme | tausch: Turmtausch | gender: m</translation>
    </message>
    <message>
        <source>A rook moves along a rank or a file</source>
        <translation>Der Turm zieht auf Reihen und Linien</translation>
    </message>
    <message>
        <source>A rook moves in a straight line: up, down or sideways</source>
        <translation>Der Turm zieht gerade: vor, zurück oder zur Seite</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>Läufer | gen: Läufers | pl: Läufer | tausch: Läufertausch | gender: m</translation>
    </message>
    <message>
        <source>A bishop moves along a diagonal</source>
        <translation>Der Läufer zieht auf Diagonalen</translation>
    </message>
    <message>
        <source>A bishop moves diagonally, so it keeps to squares of one colour</source>
        <translation>Der Läufer zieht schräg und bleibt deshalb auf Feldern einer Farbe</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer | gen: Springers | pl: Springer | tausch: Springertausch | gender: m</translation>
    </message>
    <message>
        <source>A knight jumps two squares one way and one to the side</source>
        <translation>Der Springer springt zwei Felder geradeaus und eins zur Seite</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>Kanzler | gen: Kanzlers | pl: Kanzler | tausch: Kanzlertausch | gender: m</translation>
    </message>
    <message>
        <source>A chancellor moves as a rook or as a knight</source>
        <translation>Der Kanzler zieht wie ein Turm oder wie ein Springer</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer | acc: Bauern | dat: Bauern | gen: Bauern | pl: Bauern | tausch: Bauerntausch | gender: m</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two on its first move</source>
        <translation>Der Bauer zieht ein Feld vor, bei seinem ersten Zug auch zwei</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{engine} was stopped while it was loading</source>
        <translation>{engine} wurde beim Laden gestoppt</translation>
    </message>
    <message>
        <source>Undone: {edit}</source>
        <translation>Rückgängig gemacht: {edit}</translation>
    </message>
    <message>
        <source>Redone: {edit}</source>
        <translation>Wiederholt: {edit}</translation>
    </message>
    <message>
        <source>Check! {side} to move</source>
        <translation>Schach! {side} am Zug</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>{side} am Zug</translation>
    </message>
    <message>
        <source>{side} is checkmated</source>
        <translation>{side} ist matt</translation>
    </message>
    <message>
        <source>Looking back. {status}</source>
        <translation>Rückblick. {status}</translation>
    </message>
    <message>
        <source>Paused. {status}</source>
        <translation>Pause. {status}</translation>
    </message>
    <message>
        <source>{status}. {cause}: a draw can be claimed</source>
        <translation>{status}. {cause}: Remis kann beansprucht werden</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} wird geladen…</translation>
    </message>
    <message>
        <source>{move} was a blunder</source>
        <translation>{move} war ein Patzer</translation>
    </message>
    <message>
        <source>The coach missed that move. {reason}</source>
        <translation>Der Trainer konnte diesen Zug nicht prüfen. {reason}</translation>
    </message>
    <message>
        <source>After game {number} of {length}</source>
        <translation>Nach Partie {number} von {length}</translation>
    </message>
    <message>
        <source>Game {number} of {length}</source>
        <translation>Partie {number} von {length}</translation>
    </message>
    <message>
        <source>Does {name} resign?</source>
        <translation>Gibt {name} auf?</translation>
    </message>
    <message>
        <source>{name} declined the draw</source>
        <translation>{name} hat das Remis abgelehnt</translation>
    </message>
    <message>
        <source>{name} declined the takeback</source>
        <translation>{name} hat die Zugrücknahme abgelehnt</translation>
    </message>
    <message>
        <source>{name} declined the rematch</source>
        <translation>{name} hat die Revanche abgelehnt</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Warten auf {name}</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name} bietet Remis (Unentschieden) an</translation>
    </message>
    <message>
        <source>{name} asks to take back a move</source>
        <translation>{name} möchte einen Zug zurücknehmen</translation>
    </message>
    <message>
        <source>{name} offers a rematch</source>
        <translation>{name} bietet eine Revanche an</translation>
    </message>
    <message>
        <source>It is not over, and {name} can claim the win if you leave.</source>
        <translation>Sie ist nicht zu Ende, und {name} kann den Sieg beanspruchen, wenn du gehst.</translation>
    </message>
    <message>
        <source>{reason}. The game is kept.</source>
        <translation>{reason}. Die Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Hint: move {piece} to {square} ({move})</source>
        <translation>Tipp: Zieh {piece:acc} nach {square} ({move})</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>It is larger than the limit of {size} GB</source>
        <translation>Die Datei überschreitet die Grenze von {size}&#xa0;GB</translation>
    </message>
    <message>
        <source>There are no puzzles of this kind.</source>
        <translation>Aufgaben dieser Art gibt es nicht.</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Gemischte Aufgaben</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>You have done today&apos;s practice. Go on if you like.</source>
        <translation>Dein Training für heute ist geschafft. Mach weiter, wenn du magst.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} puzzles done.</source>
        <translation>
            <numerusform>{done} von {count} Aufgabe erledigt.</numerusform>
            <numerusform>{done} von {count} Aufgaben erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed {times} {things} in your last game.</source>
        <translation>In deiner letzten Partie hast du {times}-mal {things:eins} übersehen.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {times} {things} in your last {count} games.</source>
        <translation>
            <numerusform>In {count} Partie hast du zuletzt {times}-mal {things:eins} übersehen.</numerusform>
            <numerusform>In deinen letzten {count} Partien hast du {times}-mal {things:eins} übersehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Review a game of yours, and its mistakes come here as cards.</source>
        <translation>Werte eine deiner Partien aus, dann landen ihre Fehler hier als Karten.</translation>
    </message>
    <message numerus="yes">
        <source>1 mistake to practise. | {count} mistakes to practise.</source>
        <translation>
            <numerusform>{count} Fehler zum Üben.</numerusform>
            <numerusform>{count} Fehler zum Üben.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been through all your cards.</source>
        <translation>Du hast alle deine Karten durchgearbeitet.</translation>
    </message>
    <message>
        <source>You have no cards yet.</source>
        <translation>Du hast noch keine Karten.</translation>
    </message>
    <message numerus="yes">
        <source>{tried} of {count} positions begun.</source>
        <translation>
            <numerusform>{tried} von {count} Stellung begonnen.</numerusform>
            <numerusform>{tried} von {count} Stellungen begonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all for now. Each position comes back in Today when it is due.</source>
        <translation>Das war erst einmal alles. Jede Stellung kommt unter „Heute“ wieder, wenn sie fällig ist.</translation>
    </message>
    <message>
        <source>Exercise {number} of {count}.</source>
        <translation>Übung {number} von {count}.</translation>
    </message>
    <message>
        <source>{solved} of {count} solved at the first try.</source>
        <translation>{solved} von {count} im ersten Versuch gelöst.</translation>
    </message>
    <message>
        <source>That was the last exercise of this file.</source>
        <translation>Das war die letzte Übung dieser Datei.</translation>
    </message>
    <message numerus="yes">
        <source>1 card is due. | {count} cards are due.</source>
        <translation>
            <numerusform>{count} Karte ist fällig.</numerusform>
            <numerusform>{count} Karten sind fällig.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat, so it is not rated. You have seen all the others.</source>
        <translation>Eine Wiederholung, daher ungewertet. Alle anderen kennst du schon.</translation>
    </message>
    <message>
        <source>Puzzle rated {rating}</source>
        <translation>Aufgabe mit Wertung {rating}</translation>
    </message>
    <message>
        <source>This card comes back tomorrow.</source>
        <translation>Diese Karte kommt morgen wieder.</translation>
    </message>
    <message numerus="yes">
        <source>This card comes back in {count} days.</source>
        <translation>
            <numerusform>Diese Karte kommt in {count} Tag wieder.</numerusform>
            <numerusform>Diese Karte kommt in {count} Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat from your game {game}.</source>
        <translation>Eine Wiederholung aus deiner Partie {game}.</translation>
    </message>
    <message>
        <source>A new position from your repertoire.</source>
        <translation>Eine neue Stellung aus deinem Repertoire.</translation>
    </message>
    <message>
        <source>A repeat from your repertoire.</source>
        <translation>Eine Wiederholung aus deinem Repertoire.</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message>
        <source>It has more than the limit of {count} million puzzles</source>
        <translation>Die Datei überschreitet die Grenze von {count} Millionen Aufgaben</translation>
    </message>
    <message>
        <source>It has no column {name}</source>
        <translation>Der Datei fehlt die Spalte {name}</translation>
    </message>
    <message>
        <source>It is not a table of puzzles. That has the columns {columns}</source>
        <translation>Das ist keine Aufgabentabelle. Eine solche hat die Spalten {columns}</translation>
    </message>
    <message>
        <source>It holds no puzzles: no line has an id, a FEN, moves and a rating</source>
        <translation>Die Datei enthält keine Aufgaben: Keine Zeile hat ID, FEN, Züge und Wertung</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>Rekord {count}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>{name} wird importiert</translation>
    </message>
    <message>
        <source>{name} cannot be imported.</source>
        <translation>{name} lässt sich nicht importieren.</translation>
    </message>
    <message>
        <source>Puzzles imported: {count:,}.</source>
        <translation>Importierte Aufgaben: {count:,}.</translation>
    </message>
    <message>
        <source>Lines that held no puzzle: {count:,}, the first of them line {line}.</source>
        <translation>Zeilen ohne Aufgabe: {count:,}, zuerst Zeile {line}.</translation>
    </message>
    <message>
        <source>{name} cannot be opened as puzzles.</source>
        <translation>{name} lässt sich nicht als Aufgabendatei öffnen.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a repertoire.</source>
        <translation>{name} lässt sich nicht als Repertoire lesen.</translation>
    </message>
    <message>
        <source>Game {number} has no solution to find.</source>
        <translation>In Partie {number} gibt es keine Lösung zu finden.</translation>
    </message>
    <message>
        <source>Games left out: {count}</source>
        <translation>Ausgelassene Partien: {count}</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>{name} wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>1 puzzle | {count:,} puzzles</source>
        <translation>
            <numerusform>{count:,} Aufgabe</numerusform>
            <numerusform>{count:,} Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Deine Wertung: {rating}</translation>
    </message>
</context>
<context>
    <name>ratings</name>
    <message>
        <source>about {rating}</source>
        <translation>etwa {rating}</translation>
    </message>
    <message>
        <source>Not rated: a guest has no rating</source>
        <translation>Ungewertet: Gäste haben keine Wertung</translation>
    </message>
    <message>
        <source>Not rated: one side gives odds</source>
        <translation>Ungewertet: Partie mit Vorgabe</translation>
    </message>
    <message>
        <source>Not rated: it is not the usual start</source>
        <translation>Ungewertet: nicht aus der Grundstellung</translation>
    </message>
    <message>
        <source>Not rated: the opening was chosen</source>
        <translation>Ungewertet: Eröffnung vorgewählt</translation>
    </message>
    <message>
        <source>Not rated: there was a takeback</source>
        <translation>Ungewertet: Zug zurückgenommen</translation>
    </message>
    <message>
        <source>Not rated: a hint was given</source>
        <translation>Ungewertet: Tipp genutzt</translation>
    </message>
    <message>
        <source>Not rated: an engine was used in Study</source>
        <translation>Ungewertet: Engine unter „Analyse“ genutzt</translation>
    </message>
    <message>
        <source>Not rated: the game was edited</source>
        <translation>Ungewertet: Partie bearbeitet</translation>
    </message>
    <message>
        <source>Not rated: it was not played out</source>
        <translation>Ungewertet: nicht zu Ende gespielt</translation>
    </message>
    <message>
        <source>Not rated: it is a copy of another game</source>
        <translation>Ungewertet: Kopie einer anderen Partie</translation>
    </message>
    <message>
        <source>The rating could not be stored. {cause}</source>
        <translation>Die Wertung ließ sich nicht speichern. {cause}</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>Gewertete Partie</translation>
    </message>
    <message>
        <source>Your first rating: {rating}</source>
        <translation>Deine erste Wertung: {rating}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({gain})</source>
        <translation>Deine Wertung: {rating} ({gain})</translation>
    </message>
</context>
<context>
    <name>refusals</name>
    <message>
        <source>On {square} your king would be attacked by {attacker}. It may not move into check.</source>
        <translation>Auf {square} würde dein König {attacker:von} angegriffen. Er darf nicht ins Schach ziehen.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}, and that move does not save it. It is in check.</source>
        <translation>Dein König wird {attacker:von} angegriffen, und dieser Zug rettet ihn nicht. Er steht im Schach.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}. You cannot castle out of check.</source>
        <translation>Dein König wird {attacker:von} angegriffen. Du darfst nicht aus dem Schach rochieren.</translation>
    </message>
    <message>
        <source>Your king would cross {square}, attacked by {attacker}. You cannot castle through check.</source>
        <translation>Dein König müsste über {square}, und das Feld wird {attacker:von} angegriffen. Du darfst nicht durchs Schach rochieren.</translation>
    </message>
    <message>
        <source>On {square} your king would be attacked by {attacker}. You cannot castle into check.</source>
        <translation>Auf {square} würde dein König {attacker:von} angegriffen. Du darfst nicht ins Schach rochieren.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn</source>
        <translation>{name} ist am Zug</translation>
    </message>
    <message>
        <source>{manner}. To castle it needs a rook</source>
        <translation>{manner}. Zur Rochade braucht er einen Turm</translation>
    </message>
    <message>
        <source>A pawn takes the pawn beside it only right after that one&apos;s two-square step. That is en passant.</source>
        <translation>Ein Bauer schlägt den Bauern neben sich nur direkt nach dessen Doppelschritt. Das heißt en passant.</translation>
    </message>
    <message>
        <source>{refusal}. It captures diagonally</source>
        <translation>{refusal}. Er schlägt schräg</translation>
    </message>
    <message>
        <source>If you took that pawn en passant, {attacker} would take your king.</source>
        <translation>Wenn du diesen Bauern en passant schlägst, {attacker:p=können;kann} {attacker} deinen König schlagen.</translation>
    </message>
    <message>
        <source>If the {piece} moved there, {attacker} would take your king. The {piece} is pinned.</source>
        <translation>Wenn {piece:f=die;der} {piece} dorthin zieht, {attacker:p=können;kann} {attacker} deinen König schlagen. {piece:f=Deine;Dein} {piece} ist gefesselt.</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>So say the evaluations that came with the game.</source>
        <translation>Das sagen die Bewertungen, die der Partie beilagen.</translation>
    </message>
    <message>
        <source>{move} was better.</source>
        <translation>Besser war {move}.</translation>
    </message>
    <message>
        <source>The ending was winning, and is now level.</source>
        <translation>Das Endspiel war gewonnen und ist jetzt ausgeglichen.</translation>
    </message>
    <message>
        <source>The ending could be held, and is now losing.</source>
        <translation>Das Endspiel war zu halten und ist jetzt verloren.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry, with only {available} on the clock.</source>
        <translation>{move} wurde in Zeitnot gespielt, mit {available:dat} auf der Uhr.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry: in {spent}, with {available} on the clock.</source>
        <translation>{move} wurde hastig gespielt: in {spent:dat}, mit {available:dat} auf der Uhr.</translation>
    </message>
    <message>
        <source>under a second</source>
        <translation>weniger als eine Sekunde | dat: weniger als einer Sekunde</translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} Sekunde</numerusform>
            <numerusform>{count} Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} minutes</source>
        <translation>
            <numerusform>{count} Minute</numerusform>
            <numerusform>{count} Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>taking your time</source>
        <translation>in Ruhe überlegen</translation>
    </message>
    <message>
        <source>Look at every check and capture before you move.</source>
        <translation>Prüfe vor dem Zug jedes Schach und jeden Schlagzug.</translation>
    </message>
    <message>
        <source>your clock</source>
        <translation>Zeiteinteilung</translation>
    </message>
    <message>
        <source>Play the easy moves sooner, and keep time for the end.</source>
        <translation>Spiele leichte Züge schneller und spare Zeit für den Schluss.</translation>
    </message>
    <message>
        <source>loose pieces</source>
        <translation>ungedeckte Figuren</translation>
    </message>
    <message>
        <source>Before you move, ask what can be taken.</source>
        <translation>Frage dich vor dem Zug, was geschlagen werden kann.</translation>
    </message>
    <message>
        <source>taking your chances</source>
        <translation>Chancen nutzen</translation>
    </message>
    <message>
        <source>After each reply, look for checks and captures.</source>
        <translation>Suche nach jedem Gegenzug nach Schachs und Schlagzügen.</translation>
    </message>
    <message>
        <source>seeing threats</source>
        <translation>Drohungen erkennen</translation>
    </message>
    <message>
        <source>Ask what attacks two things after your move.</source>
        <translation>Frage dich, was nach deinem Zug zwei Ziele zugleich angreifen kann.</translation>
    </message>
    <message>
        <source>king safety</source>
        <translation>Königssicherheit</translation>
    </message>
    <message>
        <source>Before you move, look at every check against you.</source>
        <translation>Prüfe vor dem Zug jedes Schach, das der Gegner geben kann.</translation>
    </message>
    <message>
        <source>attacking the king</source>
        <translation>Königsangriff</translation>
    </message>
    <message>
        <source>Try each check in your head, even one that gives material.</source>
        <translation>Probiere jedes Schach im Kopf aus, auch wenn es Material kostet.</translation>
    </message>
    <message>
        <source>counting exchanges</source>
        <translation>Schlagfolgen berechnen</translation>
    </message>
    <message>
        <source>Play each run of captures to its end in your head.</source>
        <translation>Spiele jede Schlagfolge im Kopf bis zum Ende durch.</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>Bring the king forward, and watch every passed pawn.</source>
        <translation>Bring den König nach vorn und behalte jeden Freibauern im Auge.</translation>
    </message>
    <message>
        <source>choosing trades</source>
        <translation>richtig abtauschen</translation>
    </message>
    <message>
        <source>Picture what is left on the board before you take.</source>
        <translation>Stell dir vor dem Schlagen vor, was auf dem Brett bleibt.</translation>
    </message>
    <message>
        <source>active pieces</source>
        <translation>aktive Figuren</translation>
    </message>
    <message>
        <source>Put them where a pawn cannot chase them.</source>
        <translation>Stell sie dorthin, wo kein Bauer sie vertreiben kann.</translation>
    </message>
    <message>
        <source>mate</source>
        <translation>Matt</translation>
    </message>
    <message>
        <source>a back-rank tactic</source>
        <translation>ein Grundreihenmotiv | kurz: Grundreihenmotiv</translation>
    </message>
    <message>
        <source>a threat of mate</source>
        <translation>eine Mattdrohung | droht: ein Mattangriff | kurz: Mattdrohung</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>perpetual check</source>
        <translation>Dauerschach</translation>
    </message>
    <message>
        <source>a free capture</source>
        <translation>ein Gewinn ohne Gegenwert | acc: einen Gewinn ohne Gegenwert | kurz: Materialgewinn</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>eine Gabel | kurz: Gabel</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>eine Fesselung | kurz: Fesselung</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>ein Spieß | acc: einen Spieß | kurz: Spieß</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>ein Abzugsangriff | acc: einen Abzugsangriff | kurz: Abzugsangriff</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>ein Figurenfang | acc: einen Figurenfang | kurz: Figurenfang</translation>
    </message>
    <message>
        <source>a guard&apos;s removal</source>
        <translation>das Ausschalten eines Verteidigers | kurz: Deckungsverlust</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>eine Umwandlung | kurz: Umwandlung</translation>
    </message>
    <message>
        <source>a win of material</source>
        <translation>ein Materialgewinn | acc: einen Materialgewinn | kurz: Materialgewinn</translation>
    </message>
    <message>
        <source>a strong threat</source>
        <translation>eine starke Drohung | kurz: starke Drohung</translation>
    </message>
    <message>
        <source>a king attack</source>
        <translation>ein Königsangriff | acc: einen Königsangriff | kurz: Königsangriff</translation>
    </message>
    <message>
        <source>a passed pawn</source>
        <translation>ein Freibauer | acc: einen Freibauern | kurz: Freibauer</translation>
    </message>
    <message>
        <source>a key trade</source>
        <translation>ein wichtiger Abtausch | acc: einen wichtigen Abtausch | kurz: Abtausch</translation>
    </message>
    <message>
        <source>an endgame idea</source>
        <translation>eine Endspielidee | kurz: Endspielidee</translation>
    </message>
    <message>
        <source>weak pawns</source>
        <translation>schwache Bauern | kurz: Bauernschwäche</translation>
    </message>
    <message>
        <source>active play</source>
        <translation>aktives Spiel</translation>
    </message>
    <message>
        <source>This lets {pieces} be driven away, with gain of time: {moves}.</source>
        <translation>Nun {pieces:p=lassen;lässt} sich {pieces} mit Tempo vertreiben: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive {pieces} away, with gain of time: {moves}.</source>
        <translation>Das verpasst die Chance, {pieces:acc} mit Tempo zu vertreiben: {moves}.</translation>
    </message>
    <message>
        <source>This only loses time: after {moves} {piece} is back where it was.</source>
        <translation>Das verliert nur Zeit: Nach {moves} steht {piece} wieder da, wo {piece:f=sie;er} war.</translation>
    </message>
    <message>
        <source>This lets a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Das lässt {piece:f=die;einen} {piece:acc} eindringen: Nach {moves} greift {piece:f=sie;er} {targets:acc} an.</translation>
    </message>
    <message>
        <source>This misses the chance to get a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Das verpasst die Chance, mit {piece:f=der;einem} {piece:dat} einzudringen: Nach {moves} greift {piece:f=sie;er} {targets:acc} an.</translation>
    </message>
    <message>
        <source>This allows an awkward pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Das erlaubt eine lästige Fesselung: {moves} fesselt {pinned:acc} an {behind:acc}.</translation>
    </message>
    <message>
        <source>This misses a strong pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Das verpasst eine starke Fesselung: {moves} fesselt {pinned:acc} an {behind:acc}.</translation>
    </message>
    <message>
        <source>This gives up ground in the centre: {moves} plants a pawn there.</source>
        <translation>Das gibt Raum im Zentrum preis: Mit {moves} setzt sich dort ein Bauer fest.</translation>
    </message>
    <message>
        <source>This misses the chance to gain ground in the centre with {moves}.</source>
        <translation>Das verpasst die Chance, mit {moves} Raum im Zentrum zu gewinnen.</translation>
    </message>
    <message>
        <source>This lets a {piece} settle on {square}, where no pawn can drive it away: {moves}.</source>
        <translation>Nun kann sich {piece:f=die;ein} {piece} auf {square} einnisten, wo kein Bauer {piece:f=sie;ihn} vertreiben kann: {moves}.</translation>
    </message>
    <message>
        <source>This misses the outpost on {square}, where no pawn could drive a {piece} away: {moves}.</source>
        <translation>Das verpasst den Vorposten auf {square}, wo kein Bauer {piece:f=die;einen} {piece:acc} vertreiben könnte: {moves}.</translation>
    </message>
    <message>
        <source>This allows a pawn break: {moves} strikes at {target}.</source>
        <translation>Das erlaubt einen Bauernhebel: {moves} greift {target:acc} an.</translation>
    </message>
    <message>
        <source>This misses a pawn break: {moves} strikes at {target}.</source>
        <translation>Das verpasst einen Bauernhebel: {moves} greift {target:acc} an.</translation>
    </message>
    <message>
        <source>This allows {moves}, which {better} would have prevented.</source>
        <translation>Das erlaubt {moves}, was mit {better} zu verhindern war.</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>ein Schritt | acc: einen Schritt</translation>
    </message>
    <message>
        <source>two steps</source>
        <translation>zwei Schritte</translation>
    </message>
    <message>
        <source>three steps</source>
        <translation>drei Schritte</translation>
    </message>
    <message>
        <source>This goes into a lost pawn ending: {moves} trades the last pieces.</source>
        <translation>Das führt in ein verlorenes Bauernendspiel: {moves} tauscht die letzten Figuren ab.</translation>
    </message>
    <message>
        <source>This misses a won pawn ending: {moves} trades the last pieces.</source>
        <translation>Das verpasst ein gewonnenes Bauernendspiel: {moves} tauscht die letzten Figuren ab.</translation>
    </message>
    <message>
        <source>This goes into a bad pawn ending: {moves} trades the last pieces.</source>
        <translation>Das führt in ein schlechtes Bauernendspiel: {moves} tauscht die letzten Figuren ab.</translation>
    </message>
    <message>
        <source>This misses a good pawn ending: {moves} trades the last pieces.</source>
        <translation>Das verpasst ein günstiges Bauernendspiel: {moves} tauscht die letzten Figuren ab.</translation>
    </message>
    <message>
        <source>This goes into a pawn ending that is only level: {moves} trades the last pieces.</source>
        <translation>Das führt in ein nur ausgeglichenes Bauernendspiel: {moves} tauscht die letzten Figuren ab.</translation>
    </message>
    <message>
        <source>This misses a pawn ending that can be held: {moves} trades the last pieces.</source>
        <translation>Das verpasst ein haltbares Bauernendspiel: {moves} tauscht die letzten Figuren ab.</translation>
    </message>
    <message>
        <source>This allows a draw by stalemate: {moves}.</source>
        <translation>Das erlaubt ein Remis durch Patt: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by stalemate: {moves}.</source>
        <translation>Das verpasst ein Remis durch Patt: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by stalemate: {moves}.</source>
        <translation>Das rettet das Remis durch Patt: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Das gibt die Opposition auf: Nach {moves} muss der König auf {square} dem anderen Platz machen.</translation>
    </message>
    <message>
        <source>This misses the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Das verpasst die Opposition: Nach {moves} muss der König auf {square} dem anderen Platz machen.</translation>
    </message>
    <message>
        <source>This lets the other king in: after {moves} it reaches the pawn on {square}.</source>
        <translation>Das lässt den gegnerischen König eindringen: Nach {moves} erreicht er den Bauern auf {square}.</translation>
    </message>
    <message>
        <source>This misses a way in for the king: after {moves} it reaches the pawn on {square}.</source>
        <translation>Das verpasst die Chance, mit dem König einzudringen: Nach {moves} erreicht er den Bauern auf {square}.</translation>
    </message>
    <message>
        <source>This lets the other king come forward, with {moves}.</source>
        <translation>Das lässt den gegnerischen König mit {moves} vorrücken.</translation>
    </message>
    <message>
        <source>This misses the chance to bring the king forward, with {moves}.</source>
        <translation>Das verpasst die Chance, den König mit {moves} zu aktivieren.</translation>
    </message>
    <message>
        <source>This lets a passed pawn run: after {moves} it is {steps} from promoting.</source>
        <translation>Das lässt einen Freibauern laufen: Nach {moves} braucht er noch {steps:acc} bis zur Umwandlung.</translation>
    </message>
    <message>
        <source>This misses the chance to run with a passed pawn: after {moves} it is {steps} from promoting.</source>
        <translation>Das verpasst die Chance, mit dem Freibauern loszulaufen: Nach {moves} braucht er noch {steps:acc} bis zur Umwandlung.</translation>
    </message>
    <message>
        <source>This gives the other side a passed pawn on {square}, after {moves}.</source>
        <translation>Das verschafft dem Gegner nach {moves} einen Freibauern auf {square}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a passed pawn on {square}, after {moves}.</source>
        <translation>Das verpasst die Chance, mit {moves} einen Freibauern auf {square} zu bilden.</translation>
    </message>
    <message>
        <source>This allows a draw by perpetual check: {moves}.</source>
        <translation>Das erlaubt ein Remis durch Dauerschach: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by perpetual check: {moves}.</source>
        <translation>Das verpasst ein Remis durch Dauerschach: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by perpetual check: {moves}.</source>
        <translation>Das rettet das Remis durch Dauerschach: {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king stuck in the middle: after {moves} it can no longer castle.</source>
        <translation>Nun bleibt der König in der Mitte stecken: Nach {moves} kann er nicht mehr rochieren.</translation>
    </message>
    <message>
        <source>This misses the chance to keep the other king in the middle: after {moves} it cannot castle.</source>
        <translation>Das verpasst die Chance, den gegnerischen König in der Mitte festzuhalten: Nach {moves} kann er nicht rochieren.</translation>
    </message>
    <message>
        <source>This lets the other king get to safety with {moves}.</source>
        <translation>Nun kann sich der gegnerische König mit {moves} in Sicherheit bringen.</translation>
    </message>
    <message>
        <source>This leaves the king in the middle, when it was time to castle.</source>
        <translation>Das lässt den König in der Mitte, dabei war es Zeit für die Rochade.</translation>
    </message>
    <message>
        <source>This lets the king be driven into the open: {moves}.</source>
        <translation>Nun lässt sich der König ins Freie treiben: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive the king into the open: {moves}.</source>
        <translation>Das verpasst die Chance, den König ins Freie zu treiben: {moves}.</translation>
    </message>
    <message>
        <source>This lets the king&apos;s shelter be broken open: after {moves} its pawn on {square} is gone.</source>
        <translation>Nun lässt sich die Königsstellung aufreißen: Nach {moves} fehlt der Bauer auf {square}.</translation>
    </message>
    <message>
        <source>This misses the chance to open up the other king: after {moves} its pawn on {square} is gone.</source>
        <translation>Das verpasst die Chance, die gegnerische Königsstellung aufzureißen: Nach {moves} fehlt der Bauer auf {square}.</translation>
    </message>
    <message>
        <source>This weakens the king: with the pawn gone from {square}, the attack comes with {moves}.</source>
        <translation>Das schwächt die Königsstellung: Ohne den Bauern auf {square} kommt der Angriff mit {moves} ins Rollen.</translation>
    </message>
    <message>
        <source>This allows an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Das erlaubt einen Königsangriff: Nach {moves} droht {mate}.</translation>
    </message>
    <message>
        <source>This misses an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Das verpasst einen Königsangriff: Nach {moves} droht {mate}.</translation>
    </message>
    <message>
        <source>{move} pins {0} to {1}, and wins {spoils}</source>
        <translation>{move} fesselt {0:acc} an {1:acc} und gewinnt {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} attacks {0}, which is pinned to {1}, and wins {spoils}</source>
        <translation>{move} greift {0:acc} an, {0:f=die;der} an {1:acc} gefesselt ist, und gewinnt {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {0} is pinned to {1}</source>
        <translation>{move} gewinnt {spoils:acc}, weil {0} an {1:acc} gefesselt ist</translation>
    </message>
    <message>
        <source>{move} attacks {0} and wins {1} behind it</source>
        <translation>{move} greift {0:acc} an und gewinnt dahinter {1:acc}</translation>
    </message>
    <message>
        <source>{move} attacks {0} with {1} behind it, and wins {spoils}</source>
        <translation>{move} greift {0:acc} und dahinter {1:acc} an und gewinnt {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}</source>
        <translation>Nach {move} greift {0} {1:acc} an</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}, and wins {spoils}</source>
        <translation>Nach {move} greift {0} {1:acc} an, und das gewinnt {spoils:acc}</translation>
    </message>
    <message>
        <source>This leaves {target} hanging: {moves} takes it.</source>
        <translation>Das lässt {target:acc} hängen: {moves} schlägt {target:f=sie;ihn}.</translation>
    </message>
    <message>
        <source>This misses the chance to take {target}.</source>
        <translation>Das verpasst die Chance, {target:acc} zu schlagen.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to take {target}.</source>
        <translation>Das erlaubt {first} mit der Drohung, {target:acc} zu schlagen.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to take {target}.</source>
        <translation>Das verpasst {first} mit der Drohung, {target:acc} zu schlagen.</translation>
    </message>
    <message>
        <source>This takes {price}, but leaves {target} hanging: {moves} takes it.</source>
        <translation>Das schlägt zwar {price:acc}, lässt aber {target:acc} hängen: {moves} schlägt {target:f=sie;ihn}.</translation>
    </message>
    <message>
        <source>This loses {spoils} after {moves}.</source>
        <translation>Das verliert {spoils:acc} nach {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}: {moves}.</source>
        <translation>Das verpasst die Chance, {spoils:acc} zu gewinnen: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Das erlaubt {first} mit der Drohung, {spoils:acc} zu gewinnen: {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Das verpasst {first} mit der Drohung, {spoils:acc} zu gewinnen: {moves}.</translation>
    </message>
    <message>
        <source>This leaves {spoils} with more attackers than protectors, and {moves} wins it.</source>
        <translation>Nun ist {spoils} öfter angegriffen als gedeckt, und {moves} gewinnt {spoils:f=sie;ihn}.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}, which has more attackers than protectors: {moves}.</source>
        <translation>Das verpasst die Chance, {spoils:acc} zu gewinnen, {spoils:f=die;der} öfter angegriffen als gedeckt ist: {moves}.</translation>
    </message>
    <message>
        <source>This lets a pawn promote: {moves}.</source>
        <translation>Das erlaubt die Umwandlung eines Bauern: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to promote a pawn: {moves}.</source>
        <translation>Das verpasst die Chance, einen Bauern umzuwandeln: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Das erlaubt {first} mit der Drohung, einen Bauern umzuwandeln: {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Das verpasst {first} mit der Drohung, einen Bauern umzuwandeln: {moves}.</translation>
    </message>
    <message>
        <source>This forces {name}: {how}.</source>
        <translation>Das erzwingt {name:acc}: {how}.</translation>
    </message>
    <message>
        <source>a back-rank mate in one</source>
        <translation>ein Grundreihenmatt in einem Zug</translation>
    </message>
    <message numerus="yes">
        <source>a back-rank mate in {count}</source>
        <translation>
            <numerusform>ein Grundreihenmatt in {count} Zug</numerusform>
            <numerusform>ein Grundreihenmatt in {count} Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>mate in one</source>
        <translation>Matt in einem Zug | acc: ein Matt in einem Zug</translation>
    </message>
    <message numerus="yes">
        <source>mate in {count}</source>
        <translation>
            <numerusform>Matt in {count} Zug | acc: ein Matt in {count} Zug</numerusform>
            <numerusform>Matt in {count} Zügen | acc: ein Matt in {count} Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves} and so on</source>
        <translation>{moves} und so weiter</translation>
    </message>
    <message>
        <source>This is stalemate, so the game is drawn.</source>
        <translation>Das ist Patt, die Partie endet also remis.</translation>
    </message>
    <message>
        <source>This allows {name}: {how}.</source>
        <translation>Das erlaubt {name:acc}: {how}.</translation>
    </message>
    <message>
        <source>This misses {name}: {how}.</source>
        <translation>Das verpasst {name:acc}: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens {name}: {how}.</source>
        <translation>Das erlaubt {first}, und dann droht {name:droht}: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens {name}: {how}.</source>
        <translation>Das verpasst {first}, wonach {name:droht} droht: {how}.</translation>
    </message>
    <message>
        <source>This lets {target} be taken: {moves}.</source>
        <translation>Nun kann {target} geschlagen werden: {moves}.</translation>
    </message>
    <message>
        <source>This passes up {moves}, which takes {target}.</source>
        <translation>Das lässt die Chance aus, mit {moves} {target:acc} zu schlagen.</translation>
    </message>
    <message>
        <source>This finds {name}: {how}.</source>
        <translation>Gut gesehen, {name}: {how}.</translation>
    </message>
    <message>
        <source>{moves} and then {move}</source>
        <translation>{moves} nebst {move}</translation>
    </message>
    <message>
        <source>{piece} is pinned, so it cannot take.</source>
        <translation>{piece:Nom} ist gefesselt und kann deshalb nicht schlagen.</translation>
    </message>
    <message>
        <source>{move} attacks {0} and {1}</source>
        <translation>{move} greift {0:acc} und {1:acc} an</translation>
    </message>
    <message>
        <source>after {move}, {0} is attacked and has no safe square</source>
        <translation>Nach {move} ist {0} angegriffen und hat kein sicheres Feld</translation>
    </message>
    <message>
        <source>This lets a piece be trapped: {how}.</source>
        <translation>Das erlaubt einen Figurenfang: {how}.</translation>
    </message>
    <message>
        <source>This misses the chance to trap a piece: {how}.</source>
        <translation>Das verpasst die Chance, eine Figur zu fangen: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to trap a piece: {how}.</source>
        <translation>Das erlaubt {first} mit der Drohung, eine Figur zu fangen: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to trap a piece: {how}.</source>
        <translation>Das verpasst {first} mit der Drohung, eine Figur zu fangen: {how}.</translation>
    </message>
    <message>
        <source>This traps a piece: {how}.</source>
        <translation>Das fängt eine Figur: {how}.</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>das Ausschalten eines Verteidigers</translation>
    </message>
    <message>
        <source>{move} takes {0}, which guards {1}</source>
        <translation>{move} schlägt {0:acc}, {0:f=die;der} {1:acc} deckt</translation>
    </message>
    <message>
        <source>{move} draws {0} away from guarding {1}</source>
        <translation>{move} lenkt {0:acc} von der Deckung {1:gen} ab</translation>
    </message>
    <message>
        <source>{move} drives {0} away from guarding {1}</source>
        <translation>{move} vertreibt {0:acc}, {0:f=die;der} {1:acc} deckt</translation>
    </message>
    <message>
        <source>{move} threatens {mate}, and wins {spoils}</source>
        <translation>{move} droht {mate} und gewinnt {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {reply} would allow {mate}</source>
        <translation>{move} gewinnt {spoils:acc}, denn auf {reply} folgt {mate}</translation>
    </message>
    <message>
        <source>This allows a trade of {piece}s, which suits the side with more material: {moves}.</source>
        <translation>Das erlaubt einen {piece:tausch}, und der nützt der Seite mit mehr Material: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to trade {piece}s while ahead in material: {moves}.</source>
        <translation>Das verpasst die Chance, bei Materialvorteil {piece:pl} zu tauschen: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Das gibt das Läuferpaar auf: Nach {moves} ist ein Läufer gegen einen Springer getauscht.</translation>
    </message>
    <message>
        <source>This misses the chance to win the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Das verpasst die Chance, das Läuferpaar zu erobern: Nach {moves} ist ein Läufer gegen einen Springer getauscht.</translation>
    </message>
    <message>
        <source>This spoils the pawns: after {moves} the {file}-pawns are doubled and isolated.</source>
        <translation>Das verdirbt die Bauernstruktur: Nach {moves} bleibt ein isolierter Doppelbauer auf der {file}-Linie.</translation>
    </message>
    <message>
        <source>This misses {moves}, which leaves the other side doubled, isolated {file}-pawns.</source>
        <translation>Das verpasst {moves}, wonach der Gegner einen isolierten Doppelbauern auf der {file}-Linie hat.</translation>
    </message>
    <message>
        <source>This trade helps the other side: {moves} brings {piece} into play.</source>
        <translation>Dieser Abtausch hilft dem Gegner: {moves} bringt {piece:acc} ins Spiel.</translation>
    </message>
    <message>
        <source>This allows an unwelcome trade of {piece}s: {moves}.</source>
        <translation>Das erlaubt einen ungünstigen {piece:tausch}: {moves}.</translation>
    </message>
    <message>
        <source>This misses a welcome trade of {piece}s: {moves}.</source>
        <translation>Das verpasst einen günstigen {piece:tausch}: {moves}.</translation>
    </message>
    <message>
        <source>{side} is winning</source>
        <translation>{side} steht auf Gewinn</translation>
    </message>
    <message>
        <source>{side} is clearly better</source>
        <translation>{side} steht klar besser</translation>
    </message>
    <message>
        <source>{side} is a little better</source>
        <translation>{side} steht etwas besser</translation>
    </message>
    <message>
        <source>The game is about even</source>
        <translation>Die Stellung ist etwa ausgeglichen</translation>
    </message>
    <message>
        <source>Good find</source>
        <translation>Gut gesehen</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>{side} has given checkmate</source>
        <translation>{side} hat mattgesetzt</translation>
    </message>
    <message numerus="yes">
        <source>{side} can mate in {count}</source>
        <translation>
            <numerusform>{side} kann in {count} Zug mattsetzen</numerusform>
            <numerusform>{side} kann in {count} Zügen mattsetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>material</source>
        <translation>Material | gender: n</translation>
    </message>
    <message>
        <source>{taken} for {given}</source>
        <translation>{taken} für {given:acc}</translation>
    </message>
    <message>
        <source>a {piece}</source>
        <translation>{piece:f=die;ein} {piece} | acc: {piece:f=die;einen} {piece}</translation>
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
            <numerusform>{count} Patzer</numerusform>
            <numerusform>{count} Patzer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 mistake | {count} mistakes</source>
        <translation>
            <numerusform>{count} Fehler</numerusform>
            <numerusform>{count} Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 inaccuracy | {count} inaccuracies</source>
        <translation>
            <numerusform>{count} Ungenauigkeit</numerusform>
            <numerusform>{count} Ungenauigkeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 good find | {count} good finds</source>
        <translation>
            <numerusform>{count}-mal gut gesehen</numerusform>
            <numerusform>{count}-mal gut gesehen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>You cannot castle: {piece} is in the way</source>
        <translation>Du kannst nicht rochieren: {piece:Nom} steht im Weg</translation>
    </message>
    <message>
        <source>You cannot castle out of check: {attacker} attacks your king</source>
        <translation>Du darfst nicht aus dem Schach rochieren: Dein König wird {attacker:von} angegriffen</translation>
    </message>
    <message>
        <source>You cannot castle through {square}: {attacker} attacks it</source>
        <translation>Du darfst nicht über {square} rochieren: Das Feld wird {attacker:von} angegriffen</translation>
    </message>
    <message>
        <source>You cannot castle into check: {attacker} would attack your king on {square}</source>
        <translation>Du darfst nicht ins Schach rochieren: Auf {square} würde dein König {attacker:von} angegriffen</translation>
    </message>
    <message>
        <source>You cannot castle: your king has moved</source>
        <translation>Du kannst nicht rochieren: Dein König hat schon gezogen</translation>
    </message>
    <message>
        <source>You cannot castle: that rook has moved</source>
        <translation>Du kannst nicht rochieren: Dieser Turm hat schon gezogen</translation>
    </message>
    <message>
        <source>You cannot castle: that rook was captured</source>
        <translation>Du kannst nicht rochieren: Dieser Turm wurde geschlagen</translation>
    </message>
    <message>
        <source>You cannot castle on that side: the game began without that right</source>
        <translation>Du kannst auf dieser Seite nicht rochieren: Die Partie begann ohne dieses Rochaderecht</translation>
    </message>
    <message>
        <source>Your king would be attacked by {attacker}</source>
        <translation>Dein König würde {attacker:von} angegriffen</translation>
    </message>
    <message>
        <source>Your king is in check from {attacker}</source>
        <translation>{attacker:Nom} {attacker:p=geben;gibt} deinem König Schach</translation>
    </message>
    <message>
        <source>Taking en passant would expose your king to {attacker}</source>
        <translation>Nach dem Schlagen en passant würde dein König {attacker:von} angegriffen</translation>
    </message>
    <message>
        <source>The {piece} is pinned by {attacker}</source>
        <translation>{piece:f=Die;Der} {piece} ist durch {attacker:acc} gefesselt</translation>
    </message>
    <message>
        <source>That piece does not move that way</source>
        <translation>So zieht diese Figur nicht</translation>
    </message>
    <message>
        <source>The {occupant} on {square} is in the way</source>
        <translation>{occupant:f=Die;Der} {occupant} auf {square} steht im Weg</translation>
    </message>
    <message>
        <source>Your own {occupant} is on {square}</source>
        <translation>Auf {square} steht {occupant:f=deine eigene;dein eigener} {occupant}</translation>
    </message>
    <message>
        <source>A {piece} cannot capture straight ahead</source>
        <translation>{piece:f=Eine;Ein} {piece} kann nicht geradeaus schlagen</translation>
    </message>
    <message>
        <source>En passant was possible only on the move right after that pawn&apos;s advance</source>
        <translation>En passant ging nur direkt nach dem Doppelschritt dieses Bauern</translation>
    </message>
    <message>
        <source>En passant takes only a pawn that has just advanced two squares</source>
        <translation>En passant schlägt man nur einen Bauern, der gerade zwei Felder vorgerückt ist</translation>
    </message>
    <message>
        <source>A {piece} moves diagonally only to capture</source>
        <translation>{piece:f=Eine;Ein} {piece} zieht nur beim Schlagen schräg</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Dieses Feld liegt nicht auf dem Brett</translation>
    </message>
    <message>
        <source>There is no piece on {square}</source>
        <translation>Auf {square} steht keine Figur</translation>
    </message>
    <message>
        <source>That move belongs to another position</source>
        <translation>Dieser Zug gehört zu einer anderen Stellung</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the last rank is promoted</source>
        <translation>Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt</translation>
    </message>
    <message>
        <source>The pawn on {square} must be promoted to one of: {choices}</source>
        <translation>Der Bauer auf {square} muss umgewandelt werden. Zur Wahl stehen: {choices}</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Die Partie ist zu Ende</translation>
    </message>
    <message>
        <source>It is {side}&apos;s turn</source>
        <translation>{side} ist am Zug</translation>
    </message>
    <message>
        <source>A pawn cannot stand on the first or last rank, but there is one on {square}</source>
        <translation>Auf der ersten und der letzten Reihe darf kein Bauer stehen, aber auf {square} steht einer</translation>
    </message>
    <message>
        <source>{waiting} is in check from {attacker}, but it is {moving}&apos;s turn</source>
        <translation>{attacker:Nom} {attacker:p=geben;gibt} {waiting} Schach, aber {moving} ist am Zug</translation>
    </message>
    <message>
        <source>{side} has no king</source>
        <translation>{side} hat keinen König</translation>
    </message>
    <message numerus="yes">
        <source>{side} has {count} kings</source>
        <translation>
            <numerusform>{side} hat {count} König</numerusform>
            <numerusform>{side} hat {count} Könige</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Schach960</translation>
    </message>
    <message>
        <source>Almost Chess</source>
        <translation>Almost Chess</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White {piece}</source>
        <translation>{piece:f=Weiße;Weißer} {piece} | acc: {piece:f=weiße;weißen} {piece}</translation>
    </message>
    <message>
        <source>Black {piece}</source>
        <translation>{piece:f=Schwarze;Schwarzer} {piece} | acc: {piece:f=schwarze;schwarzen} {piece}</translation>
    </message>
    <message>
        <source>the {piece}</source>
        <translation>{piece:f=die;der} {piece} | acc: {piece:f=die;den} {piece} | dat: {piece:f=der;dem} {piece} | gen: {piece:f=der;des} {piece} | von: {piece:f=von der;vom} {piece:dat}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last} | gender: p</translation>
    </message>
    <message>
        <source>the {piece} on {square}</source>
        <translation>{piece:f=die;der} {piece} auf {square} | acc: {piece:f=die;den} {piece} auf {square} | dat: {piece:f=der;dem} {piece} auf {square} | gen: {piece:f=der;des} {piece} auf {square} | von: {piece:f=von der;vom} {piece:dat} auf {square}</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>All their games: {score}</source>
        <translation>Gesamtbilanz: {score}</translation>
    </message>
    <message>
        <source>The match is tied</source>
        <translation>Das Match endet unentschieden</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gewinnt das Match</translation>
    </message>
    <message>
        <source>{name} starts a {piece} down</source>
        <translation>{name} beginnt mit {piece:f=einer;einem} {piece:dat} weniger</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts {count} pieces down</source>
        <translation>
            <numerusform>{name} beginnt mit {count} Figur weniger</numerusform>
            <numerusform>{name} beginnt mit {count} Figuren weniger</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>screen</name>
    <message>
        <source>Taken back: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
        <source>Premove from {origin} to {target}</source>
        <translation>Vorauszug von {origin} nach {target}</translation>
    </message>
    <message>
        <source>{piece}, picked up. It can go to {targets}</source>
        <translation>{piece}, aufgenommen. Mögliche Felder: {targets}</translation>
    </message>
    <message>
        <source>{piece} cannot move</source>
        <translation>{piece} kann nicht ziehen</translation>
    </message>
    <message>
        <source>Promote by pressing a letter: {letters}</source>
        <translation>Drücke zum Umwandeln einen Buchstaben: {letters}</translation>
    </message>
    <message>
        <source>{side}&apos;s clock</source>
        <translation>Uhr von {side}</translation>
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
        <translation>Diese FEN ist nicht verwendbar. {reason}</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Die Details wurden in {path} gespeichert</translation>
    </message>
    <message>
        <source>That folder is not a piece set. Missing or unreadable: {files}</source>
        <translation>Dieser Ordner ist kein Figurensatz. Fehlend oder nicht lesbar: {files}</translation>
    </message>
    <message>
        <source>Remove the profile of {name}? The ratings, stars and cards go with it. The games stay in My Games.</source>
        <translation>Das Profil von {name} entfernen? Wertungen, Sterne und Karten gehen verloren. Die Partien bleiben in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Profil: {name}</translation>
    </message>
</context>
<context>
    <name>solving</name>
    <message>
        <source>Checking {move}…</source>
        <translation>{move} wird geprüft…</translation>
    </message>
    <message>
        <source>Not {move}</source>
        <translation>Nicht {move}</translation>
    </message>
    <message>
        <source>Right: {move}</source>
        <translation>Richtig: {move}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>{side} am Zug</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Sterne: {count} von {most}</translation>
    </message>
</context>
<context>
    <name>speech</name>
    <message>
        <source>Starting position</source>
        <translation>Ausgangsstellung</translation>
    </message>
    <message>
        <source>{side} passes</source>
        <translation>{side} setzt aus</translation>
    </message>
    <message>
        <source>{side} castles kingside</source>
        <translation>{side} rochiert kurz</translation>
    </message>
    <message>
        <source>{side} castles queenside</source>
        <translation>{side} rochiert lang</translation>
    </message>
    <message>
        <source>{piece} from {origin} to {target}</source>
        <translation>{piece} von {origin} nach {target}</translation>
    </message>
    <message>
        <source>{piece} from {origin} takes {captured} on {target}</source>
        <translation>{piece} von {origin} schlägt {captured:acc} auf {target}</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>en passant</translation>
    </message>
    <message>
        <source>promotes to {placed}</source>
        <translation>Umwandlung in {placed:acc}</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>{square}, empty</source>
        <translation>{square}, leer</translation>
    </message>
    <message>
        <source>{side} to move.</source>
        <translation>{side} am Zug.</translation>
    </message>
    <message numerus="yes">
        <source>1 minute | {count} minutes</source>
        <translation>
            <numerusform>{count} Minute</numerusform>
            <numerusform>{count} Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} Sekunde</numerusform>
            <numerusform>{count} Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has {time}</source>
        <translation>{name} hat {time}</translation>
    </message>
    <message numerus="yes">
        <source>1 game | {count:,} games</source>
        <translation>
            <numerusform>{count:,} Partie</numerusform>
            <numerusform>{count:,} Partien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>That is the library itself. Choose another name</source>
        <translation>Das ist die Bibliothek selbst. Wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>{name} is a backup from a newer version of chessapp</source>
        <translation>{name} ist eine Sicherung aus einer neueren Version von chessapp</translation>
    </message>
    <message>
        <source>{name} is not a backup of chessapp, or it is damaged</source>
        <translation>{name} ist keine Sicherung von chessapp oder ist beschädigt</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>Ihr Eintrag ist beschädigt</translation>
    </message>
    <message>
        <source>The process that read the games has stopped</source>
        <translation>Der Prozess, der die Partien las, wurde beendet</translation>
    </message>
    <message>
        <source>The game library {path} cannot be used: {cause}</source>
        <translation>Die Bibliothek {path} ist nicht verwendbar: {cause}</translation>
    </message>
    <message>
        <source>The disk that holds {path} is full</source>
        <translation>Das Laufwerk mit {path} ist voll</translation>
    </message>
    <message>
        <source>{path} cannot be written: the file or its folder is read-only</source>
        <translation>{path} lässt sich nicht schreiben: Die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>{name} is a compressed archive, which is never changed</source>
        <translation>{name} ist ein gepacktes Archiv und wird nie verändert</translation>
    </message>
    <message>
        <source>{name} is a list of positions (EPD), which cannot hold games</source>
        <translation>{name} ist eine Stellungsliste (EPD) und kann keine Partien aufnehmen</translation>
    </message>
    <message>
        <source>{path} is locked, or in use by another program. Try again in a moment</source>
        <translation>{path} ist gesperrt oder wird von einem anderen Programm benutzt. Versuche es gleich noch einmal</translation>
    </message>
    <message>
        <source>{path} has changed on disk since it was opened</source>
        <translation>{path} wurde seit dem Öffnen von außen geändert</translation>
    </message>
    <message>
        <source>Game {number} was only partly understood, and saving would replace it</source>
        <translation>Partie {number} wurde nur teilweise verstanden, und das Speichern würde sie ersetzen</translation>
    </message>
    <message>
        <source>Another program is using the game library</source>
        <translation>Ein anderes Programm benutzt die Bibliothek</translation>
    </message>
    <message>
        <source>The game library {path} is damaged. It has been left as it is</source>
        <translation>Die Bibliothek {path} ist beschädigt. Sie wurde nicht verändert</translation>
    </message>
    <message>
        <source>The game library {path} is from a newer version. It has been left as it is</source>
        <translation>Die Bibliothek {path} stammt aus einer neueren Version. Sie wurde nicht verändert</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>Die Spielart {name!r} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>Copy for study</source>
        <translation>Kopie zur Analyse</translation>
    </message>
    <message>
        <source>That game is no longer in the library</source>
        <translation>Diese Partie ist nicht mehr in der Bibliothek</translation>
    </message>
    <message>
        <source>That game cannot be opened: {cause}</source>
        <translation>Diese Partie lässt sich nicht öffnen: {cause}</translation>
    </message>
    <message>
        <source>A game can be added only when all of {path} has been listed</source>
        <translation>Eine Partie lässt sich erst hinzufügen, wenn {path} ganz aufgelistet ist</translation>
    </message>
    <message>
        <source>A profile needs a name</source>
        <translation>Ein Profil braucht einen Namen</translation>
    </message>
    <message>
        <source>A name has at most {count} letters</source>
        <translation>Ein Name hat höchstens {count} Zeichen</translation>
    </message>
    <message>
        <source>There is already a profile called {name}</source>
        <translation>Es gibt schon ein Profil namens {name}</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Games reviewed: {count:,}.</source>
        <translation>Ausgewertete Partien: {count:,}.</translation>
    </message>
    <message>
        <source>Left out, as still in play or not reviewable: {count:,}.</source>
        <translation>Ausgelassen, weil noch laufend oder nicht auswertbar: {count:,}.</translation>
    </message>
    <message>
        <source>The reviews have paused. {cause}</source>
        <translation>Die Auswertungen pausieren. {cause}</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>Tiefe {depth}</translation>
    </message>
    <message>
        <source>{speed}M/s</source>
        <translation>{speed}&#xa0;Mio./s</translation>
    </message>
    <message>
        <source>{speed}k/s</source>
        <translation>{speed}k/s</translation>
    </message>
    <message>
        <source>{speed}/s</source>
        <translation>{speed}/s</translation>
    </message>
    <message numerus="yes">
        <source>1 line | {count} lines</source>
        <translation>
            <numerusform>{count} Variante</numerusform>
            <numerusform>{count} Varianten</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}, {games}. White won {white}, drawn {draws}, Black won {black}</source>
        <translation>{move}, {games}. Siege für Weiß: {white}, Remis: {draws}, Siege für Schwarz: {black}</translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation>Was auf {move} folgt</translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation>Statt {move}</translation>
    </message>
    <message>
        <source>Read as {encoding}. If names look wrong, choose another.</source>
        <translation>Gelesen als {encoding}. Wenn Namen falsch aussehen, wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>Start the Engine</source>
        <translation>Engine starten</translation>
    </message>
    <message>
        <source>If it were {side}&apos;s move</source>
        <translation>Wenn {side} am Zug wäre</translation>
    </message>
    <message>
        <source>Added the line {move}</source>
        <translation>Variante {move} hinzugefügt</translation>
    </message>
    <message>
        <source>{engine}, depth {depth}</source>
        <translation>{engine}, Tiefe {depth}</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>The games of a PGN file are listed here.</source>
        <translation>Hier stehen die Partien einer PGN-Datei.</translation>
    </message>
    <message>
        <source>Game {number:,} of {count:,}</source>
        <translation>Partie {number:,} von {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>{count} modified</source>
        <translation>
            <numerusform>{count} geändert</numerusform>
            <numerusform>{count} geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace {move}</source>
        <translation>{move} ersetzen</translation>
    </message>
    <message>
        <source>Replaced {move}</source>
        <translation>{move} ersetzt</translation>
    </message>
    <message>
        <source>{move} can no longer be played</source>
        <translation>{move} ist nicht mehr möglich</translation>
    </message>
    <message>
        <source>The old moves are in the variation {move}.</source>
        <translation>Die alten Züge stehen in der Variante {move}.</translation>
    </message>
    <message>
        <source>Replaced {move}. The later moves are kept</source>
        <translation>{move} ersetzt. Die späteren Züge bleiben erhalten</translation>
    </message>
    <message>
        <source>{side} played {move} here. Find a better move.</source>
        <translation>Hier hat {side} {move} gespielt. Finde einen besseren Zug.</translation>
    </message>
    <message numerus="yes">
        <source>Done. You found a better move in {solved} of {count} positions</source>
        <translation>
            <numerusform>Fertig. Du hast in {solved} von {count} Stellung einen besseren Zug gefunden</numerusform>
            <numerusform>Fertig. Du hast in {solved} von {count} Stellungen einen besseren Zug gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Fehler {number} von {count}</translation>
    </message>
    <message>
        <source>A review finds the game&apos;s mistakes, and says why they are mistakes.</source>
        <translation>Die Auswertung findet die Fehler der Partie und erklärt sie.</translation>
    </message>
    <message>
        <source>Review the Game</source>
        <translation>Partie auswerten</translation>
    </message>
    <message>
        <source>{engine} is looking at every move…</source>
        <translation>{engine} prüft jeden Zug…</translation>
    </message>
    <message>
        <source>For {name} to work on: {topic}.</source>
        <translation>Trainingsthema für {name}: {topic}.</translation>
    </message>
    <message>
        <source>To work on: {topic}.</source>
        <translation>Trainingsthema: {topic}.</translation>
    </message>
    <message>
        <source>found
{motif}</source>
        <translation>gefunden
{motif:kurz}</translation>
    </message>
    <message>
        <source>missed
{motif}</source>
        <translation>verpasst
{motif:kurz}</translation>
    </message>
    <message>
        <source>allowed
{motif}</source>
        <translation>ermöglicht
{motif:kurz}</translation>
    </message>
    <message>
        <source>{name}: no moves</source>
        <translation>{name}: keine Züge</translation>
    </message>
    <message>
        <source>{percent}% accurate: {name}</source>
        <translation>{percent}% genau: {name}</translation>
    </message>
</context>
<context>
    <name>teaching</name>
    <message>
        <source>It holds no set-up position, and no game with a checkmate or a move marked ! or ?.</source>
        <translation>Die Datei enthält weder eine aufgebaute Stellung noch eine Partie mit einem Matt oder einem Zug mit ! oder ?.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Notes by {name}</source>
        <translation>Anmerkungen von {name}</translation>
    </message>
    <message>
        <source>Final position</source>
        <translation>Schlussstellung</translation>
    </message>
    <message>
        <source>Position after {move}</source>
        <translation>Stellung nach {move}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Page {number} is ready…</source>
        <translation>Seite {number} ist fertig…</translation>
    </message>
    <message numerus="yes">
        <source>There is only 1 page. | There are only {count} pages.</source>
        <translation>
            <numerusform>Es gibt nur {count} Seite.</numerusform>
            <numerusform>Es gibt nur {count} Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Page {number} of {total}</source>
        <translation>Seite {number} von {total}</translation>
    </message>
    <message>
        <source>No worksheet can be made from {name}. {reason}</source>
        <translation>Aus {name} lässt sich kein Arbeitsblatt erstellen. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>The worksheet has 1 position. | The worksheet has {count} positions.</source>
        <translation>
            <numerusform>Das Arbeitsblatt hat {count} Stellung.</numerusform>
            <numerusform>Das Arbeitsblatt hat {count} Stellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers follow on page {number}.</source>
        <translation>Die Lösungen folgen auf Seite {number}.</translation>
    </message>
    <message>
        <source>That is the limit, so the rest of the file is left out.</source>
        <translation>Das ist die Obergrenze, der Rest der Datei entfällt.</translation>
    </message>
    <message numerus="yes">
        <source>1 game gave no position. | {count} games gave no position.</source>
        <translation>
            <numerusform>{count} Partie ergab keine Stellung.</numerusform>
            <numerusform>{count} Partien ergaben keine Stellung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message numerus="yes">
        <source>Mate in {count}</source>
        <translation>
            <numerusform>Matt in {count} Zug</numerusform>
            <numerusform>Matt in {count} Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best move?</source>
        <translation>Bester Zug?</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Datum:</translation>
    </message>
    <message>
        <source>{move} is also right.</source>
        <translation>{move} ist auch richtig.</translation>
    </message>
    <message>
        <source>The file gives no answer.</source>
        <translation>Die Datei nennt keine Lösung.</translation>
    </message>
    <message>
        <source>Can go to: {squares}</source>
        <translation>Kann ziehen nach: {squares}</translation>
    </message>
    <message>
        <source>Can take on: {squares}</source>
        <translation>Kann schlagen auf: {squares}</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Back-rank mate</source>
        <translation>Grundreihenmatt</translation>
    </message>
    <message>
        <source>back-rank mates</source>
        <translation>Grundreihenmatts | eins: ein Grundreihenmatt | ueben: das Grundreihenmatt</translation>
    </message>
    <message>
        <source>The king is shut in behind its own pawns.</source>
        <translation>Der König ist hinter seinen eigenen Bauern eingesperrt.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Matt in 1</translation>
    </message>
    <message>
        <source>mates in one</source>
        <translation>einzügige Matts | eins: ein Matt in einem Zug | ueben: das Matt in einem Zug</translation>
    </message>
    <message>
        <source>Try each check. One of them leaves the king no way out.</source>
        <translation>Probiere jedes Schach. Eines lässt dem König keinen Ausweg.</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Matt in 2</translation>
    </message>
    <message>
        <source>mates in two</source>
        <translation>zweizügige Matts | eins: ein Matt in zwei Zügen | ueben: das Matt in zwei Zügen</translation>
    </message>
    <message>
        <source>Look for a move that leaves the king only bad answers.</source>
        <translation>Suche einen Zug, der dem König nur schlechte Antworten lässt.</translation>
    </message>
    <message>
        <source>Any mate</source>
        <translation>Matt aller Art</translation>
    </message>
    <message>
        <source>mates</source>
        <translation>Mattangriffe | eins: ein Matt | ueben: das Mattsetzen</translation>
    </message>
    <message>
        <source>Go for the king, even if that costs a piece.</source>
        <translation>Geh auf den König los, auch wenn es eine Figur kostet.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>forks</source>
        <translation>Gabeln | eins: eine Gabel</translation>
    </message>
    <message>
        <source>One piece can come to attack two at once: a fork.</source>
        <translation>Eine Figur kann zwei auf einmal angreifen: eine Gabel.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>Fesselungen | eins: eine Fesselung</translation>
    </message>
    <message>
        <source>A piece that shields a dearer one cannot step aside: a pin.</source>
        <translation>Eine Figur, die eine wertvollere abschirmt, kann nicht weg: eine Fesselung.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Spieß</translation>
    </message>
    <message>
        <source>skewers</source>
        <translation>Spieße | eins: einen Spieß</translation>
    </message>
    <message>
        <source>Make a piece step aside, and take the one behind it: a skewer.</source>
        <translation>Zwing eine Figur zum Ausweichen und schlag die dahinter: ein Spieß.</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Abzugsangriff</translation>
    </message>
    <message>
        <source>discovered attacks</source>
        <translation>Abzugsangriffe | eins: einen Abzugsangriff</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way: a discovered attack.</source>
        <translation>Zieh eine Figur einer anderen aus dem Weg: ein Abzugsangriff.</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Figurenfang</translation>
    </message>
    <message>
        <source>trapped pieces</source>
        <translation>Figurenfang | eins: einen Figurenfang | ueben: den Figurenfang</translation>
    </message>
    <message>
        <source>One of their pieces has no safe square to run to.</source>
        <translation>Eine gegnerische Figur hat kein sicheres Fluchtfeld.</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Verteidiger ausschalten</translation>
    </message>
    <message>
        <source>ways to remove a defender</source>
        <translation>das Ausschalten von Verteidigern | eins: das Ausschalten eines Verteidigers</translation>
    </message>
    <message>
        <source>One piece guards another. Take the guard, or lure it away.</source>
        <translation>Eine Figur deckt eine andere. Schlag den Verteidiger oder lenk ihn ab.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>promotions</source>
        <translation>Umwandlungen | eins: eine Umwandlung</translation>
    </message>
    <message>
        <source>Help a pawn to the last rank.</source>
        <translation>Hilf einem Bauern auf die letzte Reihe.</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Hängende Figur</translation>
    </message>
    <message>
        <source>hanging pieces</source>
        <translation>hängende Figuren | eins: eine hängende Figur | ueben: den Blick für hängende Figuren</translation>
    </message>
    <message>
        <source>Something is not protected well enough.</source>
        <translation>Etwas ist nicht gut genug gedeckt.</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>endgame ideas</source>
        <translation>Endspielideen | eins: eine Endspielidee</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Heide</translation>
    </message>
    <message>
        <source>High contrast, colour-blind safe</source>
        <translation>Hoher Kontrast, auch bei Farbenblindheit</translation>
    </message>
</context>
<context>
    <name>training</name>
    <message>
        <source>It holds no position with moves after it, and no game with a marked move</source>
        <translation>Die Datei enthält weder eine Stellung mit Zügen noch eine Partie mit einem markierten Zug</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} positions to learn</source>
        <translation>Die Datei überschreitet die Grenze von {count:,} Stellungen zum Lernen</translation>
    </message>
    <message>
        <source>It holds no moves for {side}</source>
        <translation>Die Datei enthält keine Züge für {side}</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} games</source>
        <translation>Die Datei überschreitet die Grenze von {count:,} Partien</translation>
    </message>
</context>
</TS>
