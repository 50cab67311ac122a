<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About chessapp</source>
        <translation>À propos de chessapp</translation>
    </message>
    <message>
        <source>Chess for two at one computer, against it, or across a home network.</source>
        <translation>Les échecs à deux sur un ordinateur, contre lui ou en réseau local.</translation>
    </message>
    <message>
        <source>Built with Qt and PySide6 (LGPL 3).</source>
        <translation>Réalisé avec Qt et PySide6 (LGPL 3).</translation>
    </message>
    <message>
        <source>Opening names: the OCN catalogue by Club d&apos;Escacs Figueres (CC BY 4.0).</source>
        <translation>Noms des ouvertures&#xa0;: catalogue OCN du Club d’Escacs Figueres (CC BY 4.0).</translation>
    </message>
    <message>
        <source>The engine learnt from games of the lichess.org database (CC0).</source>
        <translation>Le moteur a appris sur des parties de la base de lichess.org (CC0).</translation>
    </message>
    <message>
        <source>The review uses the scale of lichess.org.</source>
        <translation>Le bilan utilise le barème de lichess.org.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licences</translation>
    </message>
    <message>
        <source>Third-Party Licences</source>
        <translation>Licences tierces</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>AdviceRow</name>
    <message>
        <source>Show Games</source>
        <translation>Voir les parties</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
</context>
<context>
    <name>AnalysisOptions</name>
    <message>
        <source>Engine for analysis and review</source>
        <translation>Moteur pour l’analyse et le bilan</translation>
    </message>
    <message>
        <source>Number of lines</source>
        <translation>Nombre de variantes</translation>
    </message>
    <message>
        <source>Depth and speed</source>
        <translation>Profondeur et vitesse</translation>
    </message>
    <message>
        <source>Half-moves looked ahead, and positions a second</source>
        <translation>Demi-coups calculés, et positions par seconde</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Intégré</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>This game has no clock</source>
        <translation>Cette partie se joue sans pendule</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up the Library</source>
        <translation>Sauvegarder la bibliothèque</translation>
    </message>
    <message>
        <source>Restore from Backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sauvegarde en cours</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Aucune sauvegarde n’a été faite.</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>Rien n’a été restauré.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauration en cours</translation>
    </message>
    <message>
        <source>The restore was stopped.</source>
        <translation>La restauration a été interrompue.</translation>
    </message>
</context>
<context>
    <name>BarButton</name>
    <message>
        <source>Show these games</source>
        <translation>Voir ces parties</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>S’entraîner sur ce point</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Chess board</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Press Enter for a cursor; arrow keys move it, Enter picks and places</source>
        <translation>Entrée affiche un curseur&#xa0;; les flèches le déplacent, Entrée saisit et pose</translation>
    </message>
</context>
<context>
    <name>CapturedPieces</name>
    <message>
        <source>Captured pieces</source>
        <translation>Pièces prises</translation>
    </message>
</context>
<context>
    <name>ClockChooser</name>
    <message>
        <source>Clock</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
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
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black has</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Incrément</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>First period</source>
        <translation>1re période</translation>
    </message>
    <message>
        <source> moves</source>
        <translation> coups</translation>
    </message>
    <message>
        <source>Then add</source>
        <translation>Puis ajouter</translation>
    </message>
    <message>
        <source>whole game</source>
        <translation>toute la partie</translation>
    </message>
    <message>
        <source>Add the time again after each such period</source>
        <translation>Rajouter ce temps après chaque période</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Offer a takeback after a blunder against the computer</source>
        <translation>Proposer de reprendre le coup après une gaffe contre l’ordinateur</translation>
    </message>
    <message>
        <source>The coach will speak up if you blunder against the computer</source>
        <translation>L’entraîneur vous préviendra si vous gaffez contre l’ordinateur</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Reprendre le coup</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>CommentDialog</name>
    <message>
        <source>Comment on the Game</source>
        <translation>Commenter la partie</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>Avant le coup</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
</context>
<context>
    <name>ComputerPage</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Opening to practise</source>
        <translation>Ouverture à travailler</translation>
    </message>
    <message>
        <source>Any: play from the first move</source>
        <translation>Libre&#xa0;: jouer dès le premier coup</translation>
    </message>
    <message>
        <source>An opening can be practised only with the standard rules and start</source>
        <translation>Une ouverture ne se travaille qu’avec les règles et la position de départ habituelles</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>Openin&amp;g</source>
        <translation>Ou&amp;verture</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Pas encore de classement</translation>
    </message>
    <message>
        <source>A guest has no rating</source>
        <translation>Un invité n’a pas de classement</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Conseillé</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>That is the game that you are hosting</source>
        <translation>C’est la partie que vous hébergez</translation>
    </message>
    <message>
        <source>Network game</source>
        <translation>Partie en réseau</translation>
    </message>
</context>
<context>
    <name>Continuations</name>
    <message>
        <source>Moves and games from this position</source>
        <translation>Coups et parties depuis cette position</translation>
    </message>
</context>
<context>
    <name>DemonstrationDialog</name>
    <message>
        <source>Demonstration Board</source>
        <translation>Échiquier de démonstration</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Position in &amp;View</source>
        <translation>Position &amp;affichée</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Retourner</translation>
    </message>
    <message>
        <source>&amp;Starting Position</source>
        <translation>Position &amp;initiale</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: the arrows move the cursor, Space uses the chosen piece or tool, and Delete removes.</source>
        <translation>Faites glisser les pièces sur l’échiquier ou en dehors. Au clavier&#xa0;: les flèches déplacent le curseur, Espace utilise la pièce ou l’outil choisi, et Suppr retire.</translation>
    </message>
    <message>
        <source>Point at a piece, or click it, to see where it can go.</source>
        <translation>Survolez une pièce ou cliquez dessus pour voir où elle peut aller.</translation>
    </message>
    <message>
        <source>Put any pieces on the board. No kings are needed.</source>
        <translation>Placez les pièces de votre choix. Les rois sont facultatifs.</translation>
    </message>
    <message>
        <source>This piece cannot move.</source>
        <translation>Cette pièce ne peut pas bouger.</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Board to set up</source>
        <translation>Échiquier à composer</translation>
    </message>
</context>
<context>
    <name>EncodingButton</name>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
</context>
<context>
    <name>EndCard</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partie suivante</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>Who offers a draw?</source>
        <translation>Qui propose la nulle&#xa0;?</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>Qui abandonne&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>Abandonner la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Claim &amp;Draw</source>
        <translation>Réclamer la n&amp;ulle</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>Proposer la n&amp;ulle</translation>
    </message>
    <message>
        <source>Draw offered</source>
        <translation>Nulle proposée</translation>
    </message>
    <message>
        <source>Takeback requested</source>
        <translation>Reprise du coup demandée</translation>
    </message>
    <message>
        <source>Rematch offered</source>
        <translation>Revanche proposée</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>EnginePage</name>
    <message>
        <source>Who is ahead</source>
        <translation>Qui a l’avantage</translation>
    </message>
    <message>
        <source>The check is the threat</source>
        <translation>La menace, c’est l’échec</translation>
    </message>
    <message>
        <source>There is no threat</source>
        <translation>Il n’y a pas de menace</translation>
    </message>
    <message>
        <source>The engine shows who is ahead, and the best moves.</source>
        <translation>Le moteur indique qui a l’avantage, et les meilleurs coups.</translation>
    </message>
    <message>
        <source>This diagram lacks a king, so no engine can judge it.</source>
        <translation>Il manque un roi à ce diagramme&#xa0;: aucun moteur ne peut l’évaluer.</translation>
    </message>
    <message>
        <source>No engine until your network game ends.</source>
        <translation>Pas de moteur avant la fin de votre partie en réseau.</translation>
    </message>
    <message>
        <source>Stop the engine</source>
        <translation>Arrêter le moteur</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>There is no evaluation to copy</source>
        <translation>Il n’y a pas d’évaluation à copier</translation>
    </message>
    <message>
        <source>The evaluation is copied</source>
        <translation>L’évaluation est copiée</translation>
    </message>
    <message>
        <source>Choose another engine</source>
        <translation>Choisir un autre moteur</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Any UCI engine can be your opponent or analyse for you.</source>
        <translation>Tout moteur UCI peut vous affronter ou analyser pour vous.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Options…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Dupliquer…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Choose an Engine</source>
        <translation>Choisir un moteur</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Engine Options</source>
        <translation>Options du moteur</translation>
    </message>
    <message>
        <source>Most engines need none</source>
        <translation>Inutiles pour la plupart des moteurs</translation>
    </message>
    <message>
        <source>Put double quotes round an argument that has a space</source>
        <translation>Mettez entre guillemets droits un argument qui contient une espace</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Relancer</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Arguments</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Some engines take minutes. Others answer only if given an argument, such as --uci.</source>
        <translation>Certains moteurs mettent plusieurs minutes. D’autres ne répondent qu’avec un argument, tel que --uci.</translation>
    </message>
    <message>
        <source>Press Start Again to try these arguments.</source>
        <translation>Cliquez sur Relancer pour essayer ces arguments.</translation>
    </message>
</context>
<context>
    <name>FailureNotice</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>What the engine printed</source>
        <translation>Messages du moteur</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>It is still uncertain</source>
        <translation>Il est encore provisoire</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
</context>
<context>
    <name>FileGamesDialog</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search by player, event, date or result</source>
        <translation>Rechercher par joueur, tournoi, date ou résultat</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>Open Games</source>
        <translation>Ouvrir des parties</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Toute couleur</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Avec les Blancs</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Avec les Noirs</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevées</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Plus de filtres</translation>
    </message>
    <message>
        <source>Opening or ECO code</source>
        <translation>Ouverture ou code ECO</translation>
    </message>
    <message>
        <source>From year or date</source>
        <translation>Depuis (année ou date)</translation>
    </message>
    <message>
        <source>Both rated at least</source>
        <translation>Elo minimal des deux</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>To year or date</source>
        <translation>Jusqu’à (année ou date)</translation>
    </message>
    <message>
        <source>Both rated at most</source>
        <translation>Elo maximal des deux</translation>
    </message>
    <message>
        <source>Write a date as 2024, 2024-05 or 2024-05-31</source>
        <translation>Écrivez une date ainsi&#xa0;: 2024, 2024-05 ou 2024-05-31</translation>
    </message>
    <message>
        <source>Write a rating as a number, such as 1800</source>
        <translation>Écrivez le classement en chiffres, par exemple 1800</translation>
    </message>
    <message>
        <source>That of the player named, or else your own</source>
        <translation>Du point de vue du joueur indiqué, sinon du vôtre</translation>
    </message>
</context>
<context>
    <name>FirstStepsDialog</name>
    <message>
        <source>The Rules in Short</source>
        <translation>Les règles en bref</translation>
    </message>
    <message>
        <source>Play a Gentle Game</source>
        <translation>Jouer une partie facile</translation>
    </message>
    <message>
        <source>Trap the other king, and you win</source>
        <translation>Piégez le roi adverse, et vous gagnez</translation>
    </message>
    <message>
        <source>White begins, and then you take turns. Land on an enemy piece to take it. A king that is attacked is in check, and must be saved at once. If it cannot be, that is checkmate.</source>
        <translation>Les Blancs commencent, puis chacun joue à son tour. Pour prendre une pièce adverse, allez sur sa case. Un roi attaqué est en échec&#xa0;: il faut le sauver tout de suite. Si c’est impossible, il est échec et mat.</translation>
    </message>
    <message>
        <source>You need not remember it all. Click a piece to see where it can go. Your pieces that can be taken are marked, and Undo takes a move back.</source>
        <translation>Inutile de tout retenir. Cliquez sur une pièce pour voir où elle peut aller. Vos pièces en prise sont signalées, et Annuler reprend un coup.</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two from its start, and takes diagonally. At the far side it becomes a queen, or another piece.</source>
        <translation>Le pion avance d’une case, ou de deux au départ, et prend en diagonale. Au bout de l’échiquier, il devient une dame ou une autre pièce.</translation>
    </message>
</context>
<context>
    <name>FriendPage</name>
    <message>
        <source>&amp;Swap Colours</source>
        <translation>&amp;Inverser les couleurs</translation>
    </message>
    <message>
        <source>&amp;Random colours</source>
        <translation>Couleurs au &amp;hasard</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>As many as you like, with a running score</source>
        <translation>À volonté, en tenant le score</translation>
    </message>
    <message>
        <source>The two players need different names</source>
        <translation>Les deux joueurs doivent avoir des noms différents</translation>
    </message>
    <message>
        <source>A piece can be given only from the usual start. Clear the position</source>
        <translation>On ne peut rendre une pièce que dans la position initiale. Effacez la position</translation>
    </message>
    <message>
        <source>Time odds need a clock</source>
        <translation>Un handicap de temps demande une pendule</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Parties</translation>
    </message>
    <message>
        <source>Names are remembered, and so is the score between you</source>
        <translation>Les noms sont mémorisés, ainsi que le score entre vous</translation>
    </message>
    <message>
        <source>This will be their first game</source>
        <translation>Ce sera leur première partie</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Enter opens a game; Space sorts by the current column</source>
        <translation>Entrée ouvre une partie&#xa0;; Espace trie selon la colonne active</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Where a game&apos;s letters change, your unsaved changes to it stay only in My Games.</source>
        <translation>Si les caractères d’une partie changent, vos modifications non enregistrées ne resteront que dans Mes parties.</translation>
    </message>
    <message>
        <source>Reopen the file?</source>
        <translation>Rouvrir le fichier&#xa0;?</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Récupérer mes parties en ligne…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Effacer les filtres</translation>
    </message>
    <message>
        <source>Online Games…</source>
        <translation>Parties en ligne…</translation>
    </message>
    <message>
        <source>Import File…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Recently Deleted</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>None of your own games matches. For somebody else&apos;s, type their name as Player.</source>
        <translation>Aucune de vos parties ne correspond. Pour celles d’une autre personne, saisissez son nom dans Joueur.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>Deleted games, and games as they were before they lost moves, stay here for 30 days.</source>
        <translation>Les parties supprimées, et les versions antérieures de celles qui ont perdu des coups, restent ici 30 jours.</translation>
    </message>
    <message>
        <source>Games appear here as you play. You can also bring in those that you played elsewhere.</source>
        <translation>Vos parties apparaissent ici à mesure que vous jouez. Vous pouvez aussi importer celles jouées ailleurs.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Evaluation bar</source>
        <translation>Barre d’évaluation</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Who was ahead at each move</source>
        <translation>Qui avait l’avantage à chaque coup</translation>
    </message>
    <message>
        <source>White is ahead</source>
        <translation>Avantage blanc</translation>
    </message>
    <message>
        <source>Black is ahead</source>
        <translation>Avantage noir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
</context>
<context>
    <name>GuestLink</name>
    <message>
        <source>No game is hosted there</source>
        <translation>Aucune partie n’est hébergée à cette adresse</translation>
    </message>
    <message>
        <source>There was no answer. Check the address, and the host&apos;s firewall</source>
        <translation>Pas de réponse. Vérifiez l’adresse, et le pare-feu de l’hôte</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Looking for a good move…</source>
        <translation>Recherche d’un bon coup…</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>The moves will appear here</source>
        <translation>Les coups s’afficheront ici</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host Network Game</source>
        <translation>Héberger une partie en réseau</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Votre couleur</translation>
    </message>
    <message>
        <source>A random colour</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Votre c&amp;ouleur</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Cadence</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>For a network that you trust, such as at home: the game is not encrypted.</source>
        <translation>Pour un réseau de confiance, comme à la maison&#xa0;: la partie n’est pas chiffrée.</translation>
    </message>
</context>
<context>
    <name>HostLink</name>
    <message>
        <source>Give one of this computer&apos;s addresses in numbers</source>
        <translation>Indiquez en chiffres une des adresses de cet ordinateur</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Importing the pasted games</source>
        <translation>Importation des parties collées</translation>
    </message>
    <message>
        <source>Cancelled; doing it again adds the rest.</source>
        <translation>Annulé&#xa0;; recommencez pour ajouter le reste.</translation>
    </message>
</context>
<context>
    <name>InsightsTab</name>
    <message>
        <source>Review My Latest Games</source>
        <translation>Bilan de mes dernières parties</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Récupérer mes parties en ligne…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Évolution du classement</translation>
    </message>
    <message>
        <source>Rated games will draw a line here.</source>
        <translation>Les parties classées traceront une courbe ici.</translation>
    </message>
    <message>
        <source>Finished games with this colour will show here.</source>
        <translation>Les parties terminées avec cette couleur apparaîtront ici.</translation>
    </message>
    <message>
        <source>Score as White</source>
        <translation>Score avec les Blancs</translation>
    </message>
    <message>
        <source>Score as Black</source>
        <translation>Score avec les Noirs</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>You missed it</source>
        <translation>Manquée</translation>
    </message>
    <message>
        <source>You allowed it</source>
        <translation>Concédée</translation>
    </message>
    <message>
        <source>The forks, pins and mates that reviews find in your mistakes will show here.</source>
        <translation>Les fourchettes, clouages et mats que les bilans trouvent dans vos erreurs apparaîtront ici.</translation>
    </message>
    <message>
        <source>Blunders by time left</source>
        <translation>Gaffes selon le temps restant</translation>
    </message>
    <message>
        <source>Share of your moves</source>
        <translation>Part de vos coups</translation>
    </message>
    <message>
        <source>Reviewed games that were played with a clock will show here.</source>
        <translation>Les parties à la pendule qui ont un bilan apparaîtront ici.</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>Précision par phase</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Reviewed games will show here.</source>
        <translation>Les parties qui ont un bilan apparaîtront ici.</translation>
    </message>
    <message>
        <source>Where games leave your repertoire</source>
        <translation>Sorties de votre répertoire</translation>
    </message>
    <message>
        <source>You left it</source>
        <translation>Par vous</translation>
    </message>
    <message>
        <source>Your opponent did</source>
        <translation>Par l’adversaire</translation>
    </message>
    <message>
        <source>With a repertoire in Puzzles, the moves that left it will show here.</source>
        <translation>Avec un répertoire dans Problèmes, les coups qui en sortent apparaîtront ici.</translation>
    </message>
    <message>
        <source>Add Repertoire…</source>
        <translation>Ajouter un répertoire…</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Lecture de vos parties…</translation>
    </message>
    <message>
        <source>Your rating, your openings and your usual mistakes will show here.
Finish a game, or bring some in. Above the games of a file, choose which player you are.</source>
        <translation>Votre classement, vos ouvertures et vos erreurs habituelles apparaîtront ici.
Terminez une partie, ou importez-en. Au-dessus des parties d’un fichier, indiquez quel joueur vous êtes.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Waiting for a player</source>
        <translation>En attente d’un joueur</translation>
    </message>
    <message>
        <source>They choose Game ▸ Join Network Game and enter this code</source>
        <translation>Il choisit Partie ▸ Rejoindre une partie en réseau, puis saisit ce code</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Code d’accès</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Ne plus héberger</translation>
    </message>
    <message>
        <source>
or </source>
        <translation>
ou </translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join Network Game</source>
        <translation>Rejoindre une partie en réseau</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Pick a game above, or type its address</source>
        <translation>Choisissez une partie ci-dessus, ou saisissez son adresse</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Code d’accès</translation>
    </message>
    <message>
        <source>Shown on the host&apos;s screen</source>
        <translation>Affiché sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>Pick a game, or type its address</source>
        <translation>Choisissez une partie, ou saisissez son adresse</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Join &amp;code</source>
        <translation>&amp;Code d’accès</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
</context>
<context>
    <name>LearnPlace</name>
    <message>
        <source>Finish the Stage</source>
        <translation>Finir l’étape</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>For all three stars, do it with no hint and no slip.</source>
        <translation>Pour les trois étoiles, il faut réussir sans indice et sans faute.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>All Stages</source>
        <translation>Toutes les étapes</translation>
    </message>
</context>
<context>
    <name>LibraryPlace</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Adding games to review</source>
        <translation>Ajout de parties pour le bilan</translation>
    </message>
    <message>
        <source>There is nothing new to review in those games</source>
        <translation>Il n’y a aucun nouveau bilan à faire dans ces parties</translation>
    </message>
    <message>
        <source>First choose an imported file or an online account at the left</source>
        <translation>Choisissez d’abord, à gauche, un fichier importé ou un compte en ligne</translation>
    </message>
    <message>
        <source>Remove Collection</source>
        <translation>Retirer la collection</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Only a part was removed.</source>
        <translation>Le retrait n’a été que partiel.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Engine line</source>
        <translation>Variante du moteur</translation>
    </message>
    <message>
        <source>Add this line as a variation</source>
        <translation>Ajouter cette suite comme variante</translation>
    </message>
</context>
<context>
    <name>LinkNotices</name>
    <message>
        <source>Hosting is held up</source>
        <translation>L’hébergement est bloqué</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>You can go on waiting, or claim the win</source>
        <translation>Vous pouvez attendre encore, ou réclamer le gain</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>Réclamer le gain</translation>
    </message>
    <message>
        <source>Another game is hosted at that address now</source>
        <translation>Une autre partie est maintenant hébergée à cette adresse</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Joining a game</source>
        <translation>Connexion à une partie</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Learn chess</source>
        <translation>Apprendre les échecs</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Autres leçons</translation>
    </message>
    <message>
        <source>Play a whole game</source>
        <translation>Une vraie partie</translation>
    </message>
    <message>
        <source>A gentle opponent</source>
        <translation>Un adversaire facile</translation>
    </message>
    <message>
        <source>Play a Whole Game</source>
        <translation>Jouer une vraie partie</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Reopen wi&amp;th Encoding</source>
        <translation>Rouvrir avec l’en&amp;codage</translation>
    </message>
    <message>
        <source>&amp;Games in File…</source>
        <translation>Parties du &amp;fichier…</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>Partie &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>Partie &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer so&amp;us…</translation>
    </message>
    <message>
        <source>&amp;Export Board as Picture…</source>
        <translation>E&amp;xporter l’échiquier en image…</translation>
    </message>
    <message>
        <source>Pr&amp;int Game…</source>
        <translation>&amp;Imprimer la partie…</translation>
    </message>
    <message>
        <source>Save Game as P&amp;DF…</source>
        <translation>Enregistrer la partie en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>Fic&amp;he d’exercices…</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>Profi&amp;l</translation>
    </message>
    <message>
        <source>&amp;New Profile…</source>
        <translation>&amp;Nouveau profil…</translation>
    </message>
    <message>
        <source>&amp;Change or Remove Profile…</source>
        <translation>&amp;Modifier ou supprimer le profil…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Copy E&amp;valuation</source>
        <translation>Copier l’é&amp;valuation</translation>
    </message>
    <message>
        <source>Game &amp;Details…</source>
        <translation>&amp;Détails de la partie…</translation>
    </message>
    <message>
        <source>&amp;Set Up Position…</source>
        <translation>Composer une &amp;position…</translation>
    </message>
    <message>
        <source>Co&amp;mment…</source>
        <translation>Co&amp;mmentaire…</translation>
    </message>
    <message>
        <source>&amp;Glyph</source>
        <translation>S&amp;ymbole</translation>
    </message>
    <message>
        <source>Promote Var&amp;iation</source>
        <translation>Promo&amp;uvoir la variante</translation>
    </message>
    <message>
        <source>R&amp;eplace Move</source>
        <translation>R&amp;emplacer le coup</translation>
    </message>
    <message>
        <source>Delete from &amp;Here</source>
        <translation>&amp;Supprimer à partir d’ici</translation>
    </message>
    <message>
        <source>Restore De&amp;leted Moves</source>
        <translation>Res&amp;taurer les coups supprimés</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>Copy P&amp;osition (FEN)</source>
        <translation>Copier la p&amp;osition (FEN)</translation>
    </message>
    <message>
        <source>&amp;Copy Game (PGN)</source>
        <translation>&amp;Copier la partie (PGN)</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Position</source>
        <translation>Co&amp;ller une partie ou une position</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>H&amp;ost Network Game…</source>
        <translation>&amp;Héberger une partie en réseau…</translation>
    </message>
    <message>
        <source>&amp;Join Network Game…</source>
        <translation>Re&amp;joindre une partie en réseau…</translation>
    </message>
    <message>
        <source>Cont&amp;inue in Play</source>
        <translation>&amp;Continuer dans Jeu</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play &amp;from Here…</source>
        <translation>Jouer à partir d’&amp;ici…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>In&amp;dice</translation>
    </message>
    <message>
        <source>&amp;Type a Move</source>
        <translation>&amp;Saisir un coup</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entraîneur</translation>
    </message>
    <message>
        <source>Mar&amp;k Pieces in Danger</source>
        <translation>Mar&amp;quer les pièces en danger</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Dangers</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>Proposer la n&amp;ulle</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>E&amp;xplore Openings</source>
        <translation>E&amp;xplorer les ouvertures</translation>
    </message>
    <message>
        <source>Sho&amp;w Threat</source>
        <translation>Voir la &amp;menace</translation>
    </message>
    <message>
        <source>Re&amp;view Game</source>
        <translation>Bi&amp;lan de la partie</translation>
    </message>
    <message>
        <source>Review A&amp;gain</source>
        <translation>Re&amp;faire le bilan</translation>
    </message>
    <message>
        <source>Show Wh&amp;y</source>
        <translation>Voir p&amp;ourquoi</translation>
    </message>
    <message>
        <source>&amp;Retry My Mistakes</source>
        <translation>Corri&amp;ger mes erreurs</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>Mo&amp;teurs…</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>&amp;Aujourd’hui</translation>
    </message>
    <message>
        <source>&amp;All Practice</source>
        <translation>&amp;Tous les entraînements</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>Voir la &amp;solution</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Next Exercise</source>
        <translation>&amp;Exercice suivant</translation>
    </message>
    <message>
        <source>Open in St&amp;udy</source>
        <translation>Ouvrir dans Ét&amp;ude</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étudier</translation>
    </message>
    <message>
        <source>&amp;Open PGN as Puzzles…</source>
        <translation>&amp;Ouvrir un PGN de problèmes…</translation>
    </message>
    <message>
        <source>Add &amp;Repertoire…</source>
        <translation>Ajouter un ré&amp;pertoire…</translation>
    </message>
    <message>
        <source>&amp;Import Puzzle Database…</source>
        <translation>&amp;Importer une base de problèmes…</translation>
    </message>
    <message>
        <source>&amp;My Games</source>
        <translation>&amp;Mes parties</translation>
    </message>
    <message>
        <source>I&amp;nsights</source>
        <translation>S&amp;tatistiques</translation>
    </message>
    <message>
        <source>Recently &amp;Deleted</source>
        <translation>&amp;Corbeille</translation>
    </message>
    <message>
        <source>&amp;Find This Position</source>
        <translation>C&amp;hercher cette position</translation>
    </message>
    <message>
        <source>&amp;Import File…</source>
        <translation>&amp;Importer un fichier…</translation>
    </message>
    <message>
        <source>&amp;Online Games…</source>
        <translation>Parties en &amp;ligne…</translation>
    </message>
    <message>
        <source>Remove &amp;Collection…</source>
        <translation>Retirer la c&amp;ollection…</translation>
    </message>
    <message>
        <source>Re&amp;view Selected Games</source>
        <translation>&amp;Bilan des parties sélectionnées</translation>
    </message>
    <message>
        <source>&amp;Export Selected Games…</source>
        <translation>&amp;Exporter les parties sélectionnées…</translation>
    </message>
    <message>
        <source>De&amp;lete Selected Games</source>
        <translation>Su&amp;pprimer les parties sélectionnées</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore from Backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>É&amp;tude</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Pr&amp;oblèmes</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>Li&amp;brary</source>
        <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Start of Game</source>
        <translation>&amp;Début de la partie</translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation>Coup &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Dernier &amp;coup</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>&amp;Variante suivante</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Relecture</translation>
    </message>
    <message>
        <source>&amp;Flip Board</source>
        <translation>Retourner l’éc&amp;hiquier</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Ple&amp;in écran</translation>
    </message>
    <message>
        <source>Presentat&amp;ion</source>
        <translation>Prése&amp;ntation</translation>
    </message>
    <message>
        <source>&amp;Demonstration Board…</source>
        <translation>Échiquier de dé&amp;monstration…</translation>
    </message>
    <message>
        <source>Read &amp;Out Position</source>
        <translation>&amp;Lire la position à voix haute</translation>
    </message>
    <message>
        <source>Read Out &amp;Clocks</source>
        <translation>Lire les pend&amp;ules à voix haute</translation>
    </message>
    <message>
        <source>The &amp;Rules in Short</source>
        <translation>Les &amp;règles en bref</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Raccourcis &amp;clavier</translation>
    </message>
    <message>
        <source>&amp;About chessapp</source>
        <translation>À &amp;propos de chessapp</translation>
    </message>
</context>
<context>
    <name>MorePuzzles</name>
    <message>
        <source>Import Puzzle Database</source>
        <translation>Importer une base de problèmes</translation>
    </message>
    <message>
        <source>Puzzle databases (*.csv *.zst *.bz2 *.xz *.gz *.zip)</source>
        <translation>Bases de problèmes (*.csv *.zst *.bz2 *.xz *.gz *.zip)</translation>
    </message>
    <message>
        <source>Downloading the lichess puzzles</source>
        <translation>Téléchargement des problèmes de lichess</translation>
    </message>
    <message>
        <source>The download failed.</source>
        <translation>Le téléchargement a échoué.</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation>Saisissez un coup</translation>
    </message>
</context>
<context>
    <name>NearbyGames</name>
    <message>
        <source>Games on this network</source>
        <translation>Parties sur ce réseau</translation>
    </message>
    <message>
        <source>Looking for games on this network…</source>
        <translation>Recherche de parties sur ce réseau…</translation>
    </message>
    <message>
        <source>This network cannot be searched.</source>
        <translation>La recherche est impossible sur ce réseau.</translation>
    </message>
    <message>
        <source>You can also type the address that the host is shown.</source>
        <translation>Vous pouvez aussi saisir l’adresse affichée chez l’hôte.</translation>
    </message>
    <message>
        <source>With a clock</source>
        <translation>Avec pendule</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>A game of chess</source>
        <translation>Une partie d’échecs</translation>
    </message>
</context>
<context>
    <name>NetworkPage</name>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>You choose the clock and colours, and get a code to tell the other player</source>
        <translation>Vous choisissez la cadence et les couleurs, et recevez un code à donner à l’autre joueur</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>The other player is hosting, and has told you the code</source>
        <translation>L’autre joueur héberge la partie et vous a donné le code</translation>
    </message>
    <message>
        <source>Both computers need chessapp, and must be on the same network.</source>
        <translation>Les deux ordinateurs doivent avoir chessapp et être sur le même réseau.</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Computer</source>
        <translation>&amp;Ordinateur</translation>
    </message>
    <message>
        <source>&amp;Friend</source>
        <translation>&amp;Ami</translation>
    </message>
    <message>
        <source>Netw&amp;ork</source>
        <translation>&amp;Réseau</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Spectateur</translation>
    </message>
</context>
<context>
    <name>NewGames</name>
    <message>
        <source>The game is over here. Go back to an earlier move</source>
        <translation>Ici, la partie est terminée. Revenez à un coup antérieur</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave the network game?</source>
        <translation>Quitter la partie en réseau&#xa0;?</translation>
    </message>
    <message>
        <source>The unfinished game is kept in the Library</source>
        <translation>La partie inachevée reste dans la Bibliothèque</translation>
    </message>
</context>
<context>
    <name>NoteEditing</name>
    <message>
        <source>The result went with the moves.</source>
        <translation>Le résultat a été supprimé avec les coups.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Online Games</source>
        <translation>Parties en ligne</translation>
    </message>
    <message>
        <source>Name on that site</source>
        <translation>Pseudo sur ce site</translation>
    </message>
    <message>
        <source>These are &amp;my games</source>
        <translation>Ce sont &amp;mes parties</translation>
    </message>
    <message>
        <source>No password is needed. Only the name is sent, and only when you ask for games.</source>
        <translation>Aucun mot de passe n’est requis. Seul le pseudo est envoyé, et seulement quand vous demandez des parties.</translation>
    </message>
    <message>
        <source>&amp;Fetch Games</source>
        <translation>&amp;Récupérer les parties</translation>
    </message>
    <message>
        <source>A name there has two or more letters, digits, _ or -, and no spaces.</source>
        <translation>Un pseudo y compte au moins deux lettres, chiffres, _ ou -, sans espace.</translation>
    </message>
</context>
<context>
    <name>OnwardButton</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>Stopped: the rest of the file is not listed</source>
        <translation>Interrompu&#xa0;: le reste du fichier n’est pas listé</translation>
    </message>
    <message>
        <source>The file has changed on disk, so it is listed anew</source>
        <translation>Le fichier a changé sur le disque&#xa0;: sa liste est refaite</translation>
    </message>
</context>
<context>
    <name>OpeningsPage</name>
    <message>
        <source>Games to explore</source>
        <translation>Parties à explorer</translation>
    </message>
    <message>
        <source>List them in the Library</source>
        <translation>Les afficher dans la bibliothèque</translation>
    </message>
    <message>
        <source>Built-in book</source>
        <translation>Livre intégré</translation>
    </message>
    <message>
        <source>My games as White</source>
        <translation>Mes parties (Blancs)</translation>
    </message>
    <message>
        <source>My games as Black</source>
        <translation>Mes parties (Noirs)</translation>
    </message>
    <message>
        <source>All played here</source>
        <translation>Toutes celles jouées ici</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Not while a network game is going on.</source>
        <translation>Pas pendant une partie en réseau.</translation>
    </message>
    <message>
        <source>This diagram lacks a king.</source>
        <translation>Il manque un roi à ce diagramme.</translation>
    </message>
    <message>
        <source>The book has nothing on this position.</source>
        <translation>Le livre ne connaît pas cette position.</translation>
    </message>
    <message>
        <source>None of these games reached this position.</source>
        <translation>Aucune de ces parties n’a atteint cette position.</translation>
    </message>
    <message>
        <source>With this position</source>
        <translation>Avec cette position</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>This engine has no options.</source>
        <translation>Ce moteur n’a pas d’options.</translation>
    </message>
</context>
<context>
    <name>OwnFiles</name>
    <message>
        <source>Open PGN as Puzzles</source>
        <translation>Ouvrir un PGN de problèmes</translation>
    </message>
    <message>
        <source>Add Repertoire</source>
        <translation>Ajouter un répertoire</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Les Blancs</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Les Noirs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Which side do you play?</source>
        <translation>Quel camp jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Compris en partie seulement</translation>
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
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>The clipboard holds no game and no position</source>
        <translation>Le presse-papiers ne contient ni partie ni position</translation>
    </message>
    <message>
        <source>There is no game in it</source>
        <translation>Il ne contient aucune partie</translation>
    </message>
    <message>
        <source>Add All to My Games</source>
        <translation>Tout ajouter à Mes parties</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>More games were pasted</source>
        <translation>D’autres parties ont été collées</translation>
    </message>
</context>
<context>
    <name>PersonBox</name>
    <message>
        <source>Type a name, or play as a guest</source>
        <translation>Saisissez un nom, ou jouez en invité</translation>
    </message>
</context>
<context>
    <name>PlayPlace</name>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>The game is open again. No move was taken back. Redo returns the result</source>
        <translation>La partie est rouverte. Aucun coup n’a été repris. Rétablir remet le résultat</translation>
    </message>
    <message>
        <source>The last move was taken back, with its notes and the result. Redo returns them</source>
        <translation>Le dernier coup a été repris, avec ses annotations et le résultat. Rétablir les remet</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to play on</source>
        <translation>C’est une position antérieure. Allez au dernier coup pour continuer</translation>
    </message>
    <message>
        <source>This move is not part of the game. Press End to play on</source>
        <translation>Ce coup ne fait pas partie du jeu en cours. Appuyez sur Fin pour continuer</translation>
    </message>
    <message>
        <source>That side is not yours to move</source>
        <translation>Ce n’est pas à vous de jouer pour ce camp</translation>
    </message>
    <message>
        <source>The last game was changed in Study, and is open there</source>
        <translation>La dernière partie a été modifiée dans Étude, où elle est ouverte</translation>
    </message>
</context>
<context>
    <name>PositionDialog</name>
    <message>
        <source>Set Up Position</source>
        <translation>Composer une position</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Use Position</source>
        <translation>Utiliser la position</translation>
    </message>
    <message>
        <source>Choose &amp;Players…</source>
        <translation>Choisir les &amp;joueurs…</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>&amp;Trait</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Roques blancs</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Roques noirs</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>&amp;En passant</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Départ</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>Ret&amp;ourner</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: arrows, then K for a white king, k for a black one, and so on; Delete removes.</source>
        <translation>Faites glisser les pièces sur l’échiquier ou en dehors. Au clavier&#xa0;: les flèches, puis les lettres anglaises (K pour un roi blanc, k pour un noir, etc.)&#xa0;; Suppr retire.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>Retour à l’échiquier</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Problèmes variés</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Add a repertoire…</source>
        <translation>Ajouter un répertoire…</translation>
    </message>
    <message>
        <source>Any PGN file with variations</source>
        <translation>Tout fichier PGN avec des variantes</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s file…</source>
        <translation>Ouvrir le fichier d’un professeur…</translation>
    </message>
    <message>
        <source>A PGN of exercises, with the solutions hidden</source>
        <translation>Un PGN d’exercices, aux solutions masquées</translation>
    </message>
    <message>
        <source>Download the lichess puzzles</source>
        <translation>Télécharger les problèmes de lichess</translation>
    </message>
    <message>
        <source>Millions more. Needs about 1 GB of disk</source>
        <translation>Des millions en plus. Environ 1 Go sur le disque</translation>
    </message>
    <message>
        <source>Import a puzzle database…</source>
        <translation>Importer une base de problèmes…</translation>
    </message>
    <message>
        <source>By theme</source>
        <translation>Par thème</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>Répertoires</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Plus de problèmes</translation>
    </message>
    <message>
        <source>It replaces the one that was imported before</source>
        <translation>Elle remplace celle déjà importée</translation>
    </message>
    <message>
        <source>lichess_db_puzzle.csv.zst</source>
        <translation>lichess_db_puzzle.csv.zst</translation>
    </message>
    <message>
        <source>Remove this repertoire. Its file and your progress stay</source>
        <translation>Retirer ce répertoire. Son fichier et vos progrès sont conservés</translation>
    </message>
</context>
<context>
    <name>Practising</name>
    <message>
        <source>All Practice</source>
        <translation>Tous les entraînements</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Tout est fait</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Restart &amp;Now</source>
        <translation>Redémarrer &amp;maintenant</translation>
    </message>
    <message>
        <source>This applies from the next start.</source>
        <translation>Prend effet au prochain démarrage.</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Activer les &amp;sons</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Réduire les &amp;animations</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Toujours promouvoir en &amp;dame</translation>
    </message>
    <message>
        <source>&amp;Turn the board after each move when two people play</source>
        <translation>&amp;Retourner l’échiquier après chaque coup quand on joue à deux</translation>
    </message>
    <message>
        <source>&amp;Mark my pieces that can be taken for nothing, or too cheaply</source>
        <translation>Mar&amp;quer mes pièces en prise, ou mal défendues</translation>
    </message>
    <message>
        <source>The computer replies at &amp;once</source>
        <translation>L’&amp;ordinateur répond aussitôt</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Mo&amp;ves</source>
        <translation>&amp;Notation</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenêtre</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Éc&amp;hiquier</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Pièces</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>From a folder of wK.svg … bP.svg</source>
        <translation>D’un dossier de wK.svg … bP.svg</translation>
    </message>
    <message>
        <source>Choose a Piece Set</source>
        <translation>Choisir un jeu de pièces</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. Esc leaves.</source>
        <translation>Les flèches font défiler la partie. Échap pour quitter.</translation>
    </message>
    <message>
        <source>Chess board</source>
        <translation>Échiquier</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move in the preview</source>
        <translation>Coup dans l’aperçu</translation>
    </message>
</context>
<context>
    <name>PrintRunner</name>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Envoyé à l’imprimante</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Préparation des pages…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>What the engine printed</source>
        <translation>Messages du moteur</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>Il n’a rien affiché.</translation>
    </message>
</context>
<context>
    <name>PrintoutDialog</name>
    <message>
        <source>What the Engine Printed</source>
        <translation>Messages du moteur</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>What Was Not Understood</source>
        <translation>Ce qui n’a pas été compris</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Anomalies</translation>
    </message>
    <message>
        <source>Where a move cannot be read, its line ends. All else was read as written.</source>
        <translation>Une variante s’arrête au premier coup illisible. Tout le reste a été lu tel quel.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>New Profile</source>
        <translation>Nouveau profil</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>Modifier le profil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A profile keeps your games and scores apart from those of others at this computer.</source>
        <translation>Un profil sépare vos parties et vos scores de ceux des autres utilisateurs de cet ordinateur.</translation>
    </message>
    <message>
        <source>Your games and scores stay yours under a new name.</source>
        <translation>Vos parties et vos scores restent les vôtres sous un nouveau nom.</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Remove Profile</source>
        <translation>Supprimer le profil</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>ProfileMenu</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Places</source>
        <translation>Rubriques</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Show these games</source>
        <translation>Voir ces parties</translation>
    </message>
</context>
<context>
    <name>ReachBoard</name>
    <message>
        <source>Demonstration board</source>
        <translation>Échiquier de démonstration</translation>
    </message>
</context>
<context>
    <name>ReplaceNotices</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Make the right move on the board.</source>
        <translation>Jouez le bon coup sur l’échiquier.</translation>
    </message>
    <message>
        <source>A variation no longer fits.</source>
        <translation>Une variante n’est plus jouable.</translation>
    </message>
    <message>
        <source>The result was removed.</source>
        <translation>Le résultat a été retiré.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Pause &amp;Replay</source>
        <translation>Suspendre la &amp;relecture</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Relecture</translation>
    </message>
</context>
<context>
    <name>Retrying</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Reviews</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>Progression du bilan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>Corriger mes erreurs</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Voir pourquoi</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>The review has not finished yet</source>
        <translation>Le bilan n’est pas encore terminé</translation>
    </message>
    <message>
        <source>There are no mistakes to retry</source>
        <translation>Il n’y a pas d’erreur à corriger</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Whose mistakes?</source>
        <translation>Les erreurs de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Choose the side that you played.</source>
        <translation>Choisissez le camp que vous avez joué.</translation>
    </message>
    <message>
        <source>The review stopped, because its moves are no longer on the board</source>
        <translation>Le bilan s’est arrêté, car ses coups ne sont plus sur l’échiquier</translation>
    </message>
    <message>
        <source>Press W on a mistake to see why. Puzzles will drill you on it</source>
        <translation>Sur une erreur, appuyez sur W pour voir pourquoi. Vous la retravaillerez dans Problèmes</translation>
    </message>
    <message>
        <source>Click a moment, then press W to see it played out</source>
        <translation>Cliquez sur un moment clé, puis appuyez sur W pour en voir la suite</translation>
    </message>
    <message>
        <source>The review found no mistakes</source>
        <translation>Le bilan n’a trouvé aucune erreur</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save Game As</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>The window will close when the file is saved</source>
        <translation>La fenêtre se fermera une fois le fichier enregistré</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Ce fichier existe déjà</translation>
    </message>
    <message>
        <source>The last save is still being written</source>
        <translation>L’enregistrement précédent est encore en cours</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>SeatButtons</name>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Claim Draw</source>
        <translation>Réclamer la nulle</translation>
    </message>
    <message>
        <source>Offer Draw</source>
        <translation>Proposer la nulle</translation>
    </message>
</context>
<context>
    <name>SelectedGames</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play on, with its opponent and clocks</source>
        <translation>Reprendre la partie, avec son adversaire et ses pendules</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Annuler la suppression</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Open in Study</source>
        <translation>Ouvrir dans Étude</translation>
    </message>
    <message>
        <source>First select some games of a collection</source>
        <translation>Sélectionnez d’abord des parties d’une collection</translation>
    </message>
    <message>
        <source>A network game cannot be deleted while it is being played</source>
        <translation>Une partie en réseau ne peut pas être supprimée tant qu’elle est en cours</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Suppression en cours</translation>
    </message>
    <message>
        <source>Bringing games back</source>
        <translation>Restauration des parties</translation>
    </message>
    <message>
        <source>It was stopped part of the way.</source>
        <translation>L’opération a été interrompue en cours de route.</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Exporter des parties</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Show the square cursor</source>
        <translation>Afficher le curseur de case</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Pick up or put down a piece</source>
        <translation>Saisir ou poser une pièce</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Entrée ou Espace</translation>
    </message>
    <message>
        <source>Choose a promotion</source>
        <translation>Choisir une promotion</translation>
    </message>
    <message>
        <source>The piece&apos;s letter</source>
        <translation>La lettre de la pièce</translation>
    </message>
    <message>
        <source>Cancel, or hide the cursor</source>
        <translation>Annuler, ou masquer le curseur</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Draw an arrow or a circle</source>
        <translation>Tracer une flèche ou un cercle</translation>
    </message>
    <message>
        <source>Right mouse button, with Shift or Alt</source>
        <translation>Bouton droit de la souris, avec Maj ou Alt</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Right, Space, Page Down or a click</source>
        <translation>Droite, Espace, Page suiv. ou un clic</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Left or Page Up</source>
        <translation>Gauche ou Page préc.</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Quitter la présentation</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Présentation</translation>
    </message>
</context>
<context>
    <name>ShowWhy</name>
    <message>
        <source>Back to the Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Revoir</translation>
    </message>
</context>
<context>
    <name>SideSummary</name>
    <message>
        <source>Accuracy: 100% would be the engine&apos;s own choice at every move</source>
        <translation>Précision&#xa0;: 100&#xa0;% correspond au choix du moteur à chaque coup</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>There is a better move.</source>
        <translation>Il y a un meilleur coup.</translation>
    </message>
    <message>
        <source>Let&apos;s see why…</source>
        <translation>Voyons pourquoi…</translation>
    </message>
    <message>
        <source>To try another move, take this one back with Undo</source>
        <translation>Pour essayer un autre coup, reprenez celui-ci avec Annuler</translation>
    </message>
    <message>
        <source>There is no move left to find here</source>
        <translation>Il n’y a plus de coup à trouver ici</translation>
    </message>
    <message>
        <source>Wait for the other side&apos;s move</source>
        <translation>Attendez le coup de l’adversaire</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to try one</source>
        <translation>C’est une position antérieure. Allez au dernier coup pour en essayer un</translation>
    </message>
</context>
<context>
    <name>SourceHeader</name>
    <message>
        <source>Whose games these are</source>
        <translation>À qui sont ces parties</translation>
    </message>
    <message>
        <source>Your own games count in Insights, and Puzzles drills their mistakes.</source>
        <translation>Vos propres parties comptent dans Statistiques, et leurs erreurs reviennent dans Problèmes.</translation>
    </message>
    <message>
        <source>If your name is not here, type it as Player.</source>
        <translation>Si votre nom n’y est pas, saisissez-le dans Joueur.</translation>
    </message>
    <message>
        <source>Fetch New</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Not my games</source>
        <translation>Pas mes parties</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>SourceList</name>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
</context>
<context>
    <name>StartCards</name>
    <message>
        <source>Play the computer</source>
        <translation>Jouer contre l’ordinateur</translation>
    </message>
    <message>
        <source>From very gentle to very strong</source>
        <translation>De très facile à très fort</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Jouer contre un ami</translation>
    </message>
    <message>
        <source>At this computer, with scores and handicaps</source>
        <translation>Sur cet ordinateur, avec scores et handicaps</translation>
    </message>
    <message>
        <source>Play over the network</source>
        <translation>Jouer en réseau</translation>
    </message>
    <message>
        <source>With another computer in your home</source>
        <translation>Avec un autre ordinateur de la maison</translation>
    </message>
    <message>
        <source>New to chess?</source>
        <translation>Vous débutez&#xa0;?</translation>
    </message>
    <message>
        <source>Learn it step by step</source>
        <translation>Apprenez pas à pas</translation>
    </message>
</context>
<context>
    <name>Stoppages</name>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Its clock waits until it is ready.</source>
        <translation>Sa pendule attend qu’il soit prêt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restart It</source>
        <translation>Le relancer</translation>
    </message>
    <message>
        <source>Have It Forfeit</source>
        <translation>Le déclarer forfait</translation>
    </message>
    <message>
        <source>The engine cannot go on</source>
        <translation>Le moteur ne peut pas continuer</translation>
    </message>
</context>
<context>
    <name>StudyPlace</name>
    <message>
        <source>A copy. Changes here do not reach the game in Play.</source>
        <translation>Copie&#xa0;: ce qui change ici ne touche pas la partie dans Jeu.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Compris en partie seulement</translation>
    </message>
    <message>
        <source>The Game</source>
        <translation>La partie</translation>
    </message>
    <message>
        <source>This Copy</source>
        <translation>Cette copie</translation>
    </message>
    <message>
        <source>You have changed this copy. My Games keeps both.</source>
        <translation>Vous avez modifié cette copie. Les deux restent dans Mes parties.</translation>
    </message>
    <message>
        <source>Continue which one?</source>
        <translation>Laquelle continuer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>Game Details</source>
        <translation>Détails de la partie</translation>
    </message>
    <message>
        <source>YYYY.MM.DD, with ? for what is not known</source>
        <translation>AAAA.MM.JJ, avec&#xa0;? pour ce qui est inconnu</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>1–0  White won</source>
        <translation>1–0  Gain des Blancs</translation>
    </message>
    <message>
        <source>0–1  Black won</source>
        <translation>0–1  Gain des Noirs</translation>
    </message>
    <message>
        <source>½–½  Draw</source>
        <translation>½–½  Nulle</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Autres balises</translation>
    </message>
    <message>
        <source>Other tag</source>
        <translation>Autre balise</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Write the date as in 2024.03.17, or 2024.??.?? if only the year is known</source>
        <translation>Écrivez la date ainsi&#xa0;: 2024.03.17, ou 2024.??.?? si seule l’année est connue</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Blancs</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Noirs</translation>
    </message>
    <message>
        <source>Res&amp;ult</source>
        <translation>Rés&amp;ultat</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Tournoi</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Lieu</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Date</translation>
    </message>
    <message>
        <source>Rou&amp;nd</source>
        <translation>R&amp;onde</translation>
    </message>
    <message>
        <source>&amp;Add Tag</source>
        <translation>&amp;Ajouter une balise</translation>
    </message>
    <message>
        <source>&amp;Remove Tag</source>
        <translation>&amp;Retirer la balise</translation>
    </message>
</context>
<context>
    <name>TaskPanel</name>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Right. Keep going</source>
        <translation>Exact. Continuez</translation>
    </message>
</context>
<context>
    <name>TermsChooser</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>From the usual start, or paste a position (FEN)</source>
        <translation>Position initiale, ou collez une position (FEN)</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>&amp;Cadence</translation>
    </message>
</context>
<context>
    <name>UnstoredGames</name>
    <message>
        <source>All games are stored again</source>
        <translation>Toutes les parties sont de nouveau enregistrées</translation>
    </message>
    <message>
        <source>Using another library</source>
        <translation>Une autre bibliothèque est utilisée</translation>
    </message>
    <message>
        <source>A game is not stored</source>
        <translation>Une partie n’est pas enregistrée</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Another chessapp window has changed this game too. My Games keeps both versions.</source>
        <translation>Une autre fenêtre de chessapp a aussi modifié cette partie. Les deux versions restent dans Mes parties.</translation>
    </message>
    <message>
        <source>Two versions</source>
        <translation>Deux versions</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save Games Elsewhere</source>
        <translation>Enregistrer les parties ailleurs</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>Two computers play each other. You can pause them at any time</source>
        <translation>Deux ordinateurs s’affrontent. Vous pouvez les mettre en pause à tout moment</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>To try a move of your own, go back to the game</source>
        <translation>Pour essayer votre propre coup, revenez à la partie</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>This diagram lacks a king, so it cannot be played</source>
        <translation>Il manque un roi à ce diagramme&#xa0;: il ne peut pas être joué</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your progress was not stored</source>
        <translation>Vos progrès n’ont pas été enregistrés</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
    <message>
        <source>Pu&amp;zzles on a theme</source>
        <translation>Des &amp;problèmes sur un thème</translation>
    </message>
    <message>
        <source>A PGN &amp;file</source>
        <translation>Un &amp;fichier PGN</translation>
    </message>
    <message>
        <source>Six positions on a page</source>
        <translation>Six positions par page</translation>
    </message>
    <message>
        <source>Twelve positions on a page</source>
        <translation>Douze positions par page</translation>
    </message>
    <message>
        <source>Mixed themes</source>
        <translation>Thèmes variés</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Chess Exercises</source>
        <translation>Exercices d’échecs</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Ch&amp;oose File…</source>
        <translation>&amp;Choisir un fichier…</translation>
    </message>
    <message>
        <source>Positions from</source>
        <translation>Source des positions</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficulté</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Positions on a page</source>
        <translation>Positions par page</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>Positions for a Worksheet</source>
        <translation>Positions pour une fiche d’exercices</translation>
    </message>
    <message>
        <source>Finding the positions…</source>
        <translation>Recherche des positions…</translation>
    </message>
    <message>
        <source>Choose a file of set-up positions, or of games with a move marked ! or ?.</source>
        <translation>Choisissez un fichier de positions composées, ou de parties avec un coup marqué «&#xa0;!&#xa0;» ou «&#xa0;?&#xa0;».</translation>
    </message>
</context>
<context>
    <name>_Count</name>
    <message>
        <source>Show the next one</source>
        <translation>Aller au suivant</translation>
    </message>
</context>
<context>
    <name>_CrashReporter</name>
    <message>
        <source>Something went wrong inside chessapp.</source>
        <translation>Un problème est survenu dans chessapp.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Erreur inattendue</translation>
    </message>
</context>
<context>
    <name>_Diagram</name>
    <message>
        <source>Preview of the game</source>
        <translation>Aperçu de la partie</translation>
    </message>
</context>
<context>
    <name>clocks</name>
    <message>
        <source>1 minute (bullet)</source>
        <translation>1 minute (bullet)</translation>
    </message>
    <message>
        <source>2 minutes + 1 second a move (bullet)</source>
        <translation>2 minutes + 1 seconde par coup (bullet)</translation>
    </message>
    <message>
        <source>3 minutes (blitz)</source>
        <translation>3 minutes (blitz)</translation>
    </message>
    <message>
        <source>3 minutes + 2 seconds a move (blitz)</source>
        <translation>3 minutes + 2 secondes par coup (blitz)</translation>
    </message>
    <message>
        <source>5 minutes (blitz)</source>
        <translation>5 minutes (blitz)</translation>
    </message>
    <message>
        <source>5 minutes + 3 seconds a move (blitz)</source>
        <translation>5 minutes + 3 secondes par coup (blitz)</translation>
    </message>
    <message>
        <source>10 minutes (rapid)</source>
        <translation>10 minutes (rapide)</translation>
    </message>
    <message>
        <source>10 minutes + 5 seconds a move (rapid)</source>
        <translation>10 minutes + 5 secondes par coup (rapide)</translation>
    </message>
    <message>
        <source>15 minutes + 10 seconds a move (rapid)</source>
        <translation>15 minutes + 10 secondes par coup (rapide)</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 minutes</translation>
    </message>
    <message>
        <source>30 minutes, 5 seconds&apos; delay</source>
        <translation>30 minutes, délai de 5 secondes</translation>
    </message>
    <message>
        <source>30 minutes + 20 seconds a move</source>
        <translation>30 minutes + 20 secondes par coup</translation>
    </message>
    <message>
        <source>60 minutes (classical)</source>
        <translation>60 minutes (classique)</translation>
    </message>
    <message>
        <source>90 minutes + 30 seconds a move (classical)</source>
        <translation>90 minutes + 30 secondes par coup (classique)</translation>
    </message>
    <message>
        <source>The same, and 30 minutes more after move 40</source>
        <translation>Idem, plus 30 minutes après le 40e coup</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Les pièces</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>La tour</translation>
    </message>
    <message>
        <source>Drag the rook to the star.</source>
        <translation>Fais glisser la tour jusqu’à l’étoile.</translation>
    </message>
    <message>
        <source>The rook moves in straight lines. Get both stars.</source>
        <translation>La tour va en ligne droite. Attrape les deux étoiles.</translation>
    </message>
    <message>
        <source>Squares have names: this star is on g6. It takes two moves to get there.</source>
        <translation>Les cases ont un nom&#xa0;: cette étoile est en g6. Il faut deux coups pour y aller.</translation>
    </message>
    <message>
        <source>The letters and numbers at the edge give each square its name.</source>
        <translation>Les lettres et les chiffres du bord donnent son nom à chaque case.</translation>
    </message>
    <message>
        <source>Get all the stars in as few moves as you can.</source>
        <translation>Attrape toutes les étoiles avec le moins de coups possible.</translation>
    </message>
    <message>
        <source>The rook cannot jump over your pawns. Go round them.</source>
        <translation>La tour ne peut pas sauter par-dessus tes pions. Contourne-les.</translation>
    </message>
    <message>
        <source>Find the shortest way through all five stars.</source>
        <translation>Trouve le plus court chemin qui passe par les cinq étoiles.</translation>
    </message>
    <message>
        <source>A rook goes up, down, left or right, as far as it likes.</source>
        <translation>La tour va en haut, en bas, à gauche ou à droite, aussi loin qu’elle veut.</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Le fou</translation>
    </message>
    <message>
        <source>The bishop moves along slanting lines, called diagonals.</source>
        <translation>Le fou se déplace en biais, sur des lignes appelées diagonales.</translation>
    </message>
    <message>
        <source>Zigzag to both stars.</source>
        <translation>Va chercher les deux étoiles en zigzag.</translation>
    </message>
    <message>
        <source>This star takes two moves.</source>
        <translation>Pour cette étoile, il faut deux coups.</translation>
    </message>
    <message>
        <source>A bishop always stays on squares of one colour.</source>
        <translation>Un fou reste toujours sur des cases de la même couleur.</translation>
    </message>
    <message>
        <source>So you have two: one for the light squares, one for the dark.</source>
        <translation>Tu en as donc deux&#xa0;: un pour les cases blanches, un pour les cases noires.</translation>
    </message>
    <message>
        <source>Find the shortest way through all the stars.</source>
        <translation>Trouve le plus court chemin qui passe par toutes les étoiles.</translation>
    </message>
    <message>
        <source>A bishop goes along diagonals, as far as it likes.</source>
        <translation>Le fou suit les diagonales, aussi loin qu’il veut.</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La dame</translation>
    </message>
    <message>
        <source>The queen can move like a rook.</source>
        <translation>La dame peut se déplacer comme une tour.</translation>
    </message>
    <message>
        <source>She can also move like a bishop.</source>
        <translation>Elle peut aussi se déplacer comme un fou.</translation>
    </message>
    <message>
        <source>Use both kinds of move to get the stars.</source>
        <translation>Sers-toi des deux déplacements pour attraper les étoiles.</translation>
    </message>
    <message>
        <source>She cannot reach this star in one move. Use two.</source>
        <translation>Elle ne peut pas atteindre cette étoile en un coup. Joues-en deux.</translation>
    </message>
    <message>
        <source>The queen goes the most ways. She is your strongest piece.</source>
        <translation>La dame va dans toutes les directions. C’est ta pièce la plus forte.</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Le roi</translation>
    </message>
    <message>
        <source>The king takes one small step at a time.</source>
        <translation>Le roi fait un seul petit pas à la fois.</translation>
    </message>
    <message>
        <source>He can step in any direction.</source>
        <translation>Il peut aller dans toutes les directions.</translation>
    </message>
    <message>
        <source>Slanting steps get him there sooner.</source>
        <translation>En diagonale, il arrive plus vite.</translation>
    </message>
    <message>
        <source>Walk the king to all the stars.</source>
        <translation>Conduis le roi jusqu’à toutes les étoiles.</translation>
    </message>
    <message>
        <source>He cannot jump. Walk round your pawns.</source>
        <translation>Il ne peut pas sauter. Contourne tes pions.</translation>
    </message>
    <message>
        <source>The king is slow, but he matters most. Always keep him safe.</source>
        <translation>Le roi est lent, mais c’est lui le plus important. Garde-le toujours à l’abri.</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Le cavalier</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares, then one to the side.</source>
        <translation>Le cavalier saute en L&#xa0;: deux cases, puis une sur le côté.</translation>
    </message>
    <message>
        <source>Jump from star to star.</source>
        <translation>Saute d’étoile en étoile.</translation>
    </message>
    <message>
        <source>Only the knight can jump over other pieces.</source>
        <translation>Seul le cavalier peut sauter par-dessus les autres pièces.</translation>
    </message>
    <message>
        <source>Each jump lands on the other colour. This star takes two.</source>
        <translation>À chaque saut, il change de couleur de case. Pour cette étoile, il en faut deux.</translation>
    </message>
    <message>
        <source>This star is close, but it takes three jumps.</source>
        <translation>Cette étoile est tout près, mais il faut trois sauts.</translation>
    </message>
    <message>
        <source>The knight is the hardest piece to learn, and you did it.</source>
        <translation>Le cavalier est la pièce la plus dure à apprendre, et tu as réussi.</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>Le pion</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, one square at a time.</source>
        <translation>Le pion avance tout droit, une case à la fois.</translation>
    </message>
    <message>
        <source>On its very first move, it may go two squares.</source>
        <translation>À son tout premier coup, il peut avancer de deux cases.</translation>
    </message>
    <message>
        <source>A pawn takes one square diagonally forward. Take the pawn on the star.</source>
        <translation>Le pion prend en diagonale, une case en avant. Prends le pion sur l’étoile.</translation>
    </message>
    <message>
        <source>A pawn can change its lane only by taking.</source>
        <translation>Un pion ne change de colonne qu’en prenant.</translation>
    </message>
    <message>
        <source>Pawns never go back, so do not walk past a star.</source>
        <translation>Les pions ne reculent jamais&#xa0;: ne dépasse pas une étoile.</translation>
    </message>
    <message>
        <source>At the far side, choose the queen: the pawn turns into her. Get both stars.</source>
        <translation>Au bout de l’échiquier, choisis la dame&#xa0;: le pion se transforme. Attrape les deux étoiles.</translation>
    </message>
    <message>
        <source>Even the smallest piece can grow into a queen.</source>
        <translation>Même la plus petite pièce peut devenir une dame.</translation>
    </message>
    <message>
        <source>Taking and checking</source>
        <translation>Prises et échecs</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La prise</translation>
    </message>
    <message>
        <source>To take a piece, move onto its square.</source>
        <translation>Pour prendre une pièce, va sur sa case.</translation>
    </message>
    <message>
        <source>Take both black pieces.</source>
        <translation>Prends les deux pièces noires.</translation>
    </message>
    <message>
        <source>Take them all, one after another.</source>
        <translation>Prends-les toutes, l’une après l’autre.</translation>
    </message>
    <message>
        <source>One pawn guards the other. Take the guard first.</source>
        <translation>Un pion protège l’autre. Prends d’abord celui qui protège.</translation>
    </message>
    <message>
        <source>Take them all, and never let your knight be taken.</source>
        <translation>Prends tout, sans jamais laisser prendre ton cavalier.</translation>
    </message>
    <message>
        <source>Take them all, and never let your queen be taken.</source>
        <translation>Prends tout, sans jamais laisser prendre ta dame.</translation>
    </message>
    <message>
        <source>Before you take, look whether your piece can be taken back.</source>
        <translation>Avant de prendre, regarde si ta pièce peut être reprise.</translation>
    </message>
    <message>
        <source>Keeping pieces safe</source>
        <translation>Protéger ses pièces</translation>
    </message>
    <message>
        <source>The bishop attacks your rook. Move the rook to a safe square.</source>
        <translation>Le fou attaque ta tour. Mets-la sur une case sûre.</translation>
    </message>
    <message>
        <source>Even a pawn can take a knight. Find a safe square for it.</source>
        <translation>Même un pion peut prendre un cavalier. Trouve une case sûre pour le tien.</translation>
    </message>
    <message>
        <source>Save your pawn. You can protect it with another pawn.</source>
        <translation>Sauve ton pion. Tu peux le protéger avec un autre pion.</translation>
    </message>
    <message>
        <source>A protected piece is safe if its taker would be taken too.</source>
        <translation>Une pièce protégée est à l’abri si celle qui la prend se fait prendre aussi.</translation>
    </message>
    <message>
        <source>This pawn cannot run. Protect it with your rook.</source>
        <translation>Ce pion ne peut pas fuir. Protège-le avec ta tour.</translation>
    </message>
    <message>
        <source>Your queen is attacked. Taking the attacker can save her too.</source>
        <translation>Ta dame est attaquée. Prendre l’attaquant peut aussi la sauver.</translation>
    </message>
    <message>
        <source>Find your piece that is in danger, and save it.</source>
        <translation>Trouve ta pièce en danger, et sauve-la.</translation>
    </message>
    <message>
        <source>After each move of theirs, ask what it attacks.</source>
        <translation>Après chaque coup de l’adversaire, demande-toi ce qu’il attaque.</translation>
    </message>
    <message>
        <source>What pieces are worth</source>
        <translation>La valeur des pièces</translation>
    </message>
    <message>
        <source>A pawn is worth 1 point, and a knight 3. Take the most.</source>
        <translation>Un pion vaut 1 point, et un cavalier 3. Prends ce qui vaut le plus.</translation>
    </message>
    <message>
        <source>A bishop is worth 3, and a rook 5. Take the most.</source>
        <translation>Un fou vaut 3 points, et une tour 5. Prends ce qui vaut le plus.</translation>
    </message>
    <message>
        <source>The queen is worth 9. Take the most.</source>
        <translation>La dame vaut 9 points. Prends ce qui vaut le plus.</translation>
    </message>
    <message>
        <source>Count what you would lose, too. Which capture wins the most?</source>
        <translation>Compte aussi ce que tu perdrais. Quelle prise rapporte le plus&#xa0;?</translation>
    </message>
    <message>
        <source>Giving 3 to get 5 is a good trade. Win the most points.</source>
        <translation>Donner 3 pour avoir 5, c’est un bon échange. Gagne le plus de points possible.</translation>
    </message>
    <message>
        <source>Look at every capture, and win the most points.</source>
        <translation>Regarde toutes les prises, et gagne le plus de points possible.</translation>
    </message>
    <message>
        <source>Pawn 1, knight 3, bishop 3, rook 5, queen 9. The king has no price.</source>
        <translation>Pion 1, cavalier 3, fou 3, tour 5, dame 9. Le roi n’a pas de prix.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>L’échec</translation>
    </message>
    <message>
        <source>Attack the king with your rook. That is called check.</source>
        <translation>Attaque le roi avec ta tour. Cela s’appelle faire échec.</translation>
    </message>
    <message>
        <source>Give check with the bishop.</source>
        <translation>Fais échec avec le fou.</translation>
    </message>
    <message>
        <source>Give check with the knight.</source>
        <translation>Fais échec avec le cavalier.</translation>
    </message>
    <message>
        <source>Even a pawn can give check.</source>
        <translation>Même un pion peut faire échec.</translation>
    </message>
    <message>
        <source>Give check, but do not let your queen be taken.</source>
        <translation>Fais échec, mais ne laisse pas prendre ta dame.</translation>
    </message>
    <message>
        <source>Find a check that loses nothing.</source>
        <translation>Trouve un échec qui ne perd rien.</translation>
    </message>
    <message>
        <source>A king in check must be saved at once.</source>
        <translation>Un roi en échec doit être sauvé tout de suite.</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Parer l’échec</translation>
    </message>
    <message>
        <source>You are in check. Move your king out of the attack.</source>
        <translation>Tu es en échec. Déplace ton roi pour fuir l’attaque.</translation>
    </message>
    <message>
        <source>A king may never step to a square where he could be taken.</source>
        <translation>Le roi ne doit jamais aller sur une case où il pourrait être pris.</translation>
    </message>
    <message>
        <source>Your king cannot run. Put a piece in between.</source>
        <translation>Ton roi ne peut pas fuir. Mets une pièce entre les deux.</translation>
    </message>
    <message>
        <source>Nothing can block a knight. Take it.</source>
        <translation>Rien ne peut barrer la route à un cavalier. Prends-le.</translation>
    </message>
    <message>
        <source>Get out of check without losing your queen.</source>
        <translation>Pare l’échec sans perdre ta dame.</translation>
    </message>
    <message>
        <source>Get out of check, and keep your rook too.</source>
        <translation>Pare l’échec, et garde aussi ta tour.</translation>
    </message>
    <message>
        <source>Run, block or take? Find a way that loses nothing.</source>
        <translation>Fuir, couvrir ou prendre&#xa0;? Trouve le moyen de ne rien perdre.</translation>
    </message>
    <message>
        <source>There are three ways out of check: run, block, or take.</source>
        <translation>Il y a trois façons de parer un échec&#xa0;: fuir, couvrir ou prendre.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Échec et mat</translation>
    </message>
    <message>
        <source>A check with no way out is checkmate. Find it, and you win.</source>
        <translation>Un échec impossible à parer, c’est un échec et mat. Trouve-le, et tu gagnes.</translation>
    </message>
    <message>
        <source>One rook keeps the king in. Give checkmate with the other.</source>
        <translation>Une tour enferme le roi. Fais mat avec l’autre.</translation>
    </message>
    <message>
        <source>Your king guards the way out. Give checkmate with the queen.</source>
        <translation>Ton roi garde la sortie. Fais mat avec la dame.</translation>
    </message>
    <message>
        <source>The king cannot take a protected piece. Give checkmate.</source>
        <translation>Le roi ne peut pas prendre une pièce protégée. Fais mat.</translation>
    </message>
    <message>
        <source>This king is boxed in by its own pieces. Give checkmate.</source>
        <translation>Ce roi est enfermé par ses propres pièces. Fais mat.</translation>
    </message>
    <message>
        <source>This can happen in a real game. Give checkmate.</source>
        <translation>Cela peut arriver dans une vraie partie. Fais mat.</translation>
    </message>
    <message>
        <source>Checkmate ends the game. The king is never taken.</source>
        <translation>L’échec et mat termine la partie. On ne prend jamais le roi.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Les coups spéciaux</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Le roque</translation>
    </message>
    <message>
        <source>Move the king two squares towards the rook. The rook hops over him.</source>
        <translation>Déplace le roi de deux cases vers la tour. La tour saute par-dessus lui.</translation>
    </message>
    <message>
        <source>That is castling. It tucks your king away safely.</source>
        <translation>C’est le roque. Il met ton roi bien à l’abri.</translation>
    </message>
    <message>
        <source>You can castle on the long side too.</source>
        <translation>Tu peux aussi roquer de l’autre côté&#xa0;: c’est le grand roque.</translation>
    </message>
    <message>
        <source>The squares between them must be empty. Castle where you can.</source>
        <translation>Les cases entre le roi et la tour doivent être vides. Roque là où tu peux.</translation>
    </message>
    <message>
        <source>The king may not cross an attacked square. Castle where you can.</source>
        <translation>Le roi ne doit pas traverser une case attaquée. Roque là où tu peux.</translation>
    </message>
    <message>
        <source>He may not land in check either. Castle where you can.</source>
        <translation>Il ne doit pas non plus arriver en échec. Roque là où tu peux.</translation>
    </message>
    <message>
        <source>A rook that has moved cannot castle any more. Use the other one.</source>
        <translation>Une tour qui a bougé ne peut plus roquer. Sers-toi de l’autre.</translation>
    </message>
    <message>
        <source>Nor can you castle after the king has moved, or while he is in check.</source>
        <translation>Tu ne peux pas non plus roquer si le roi a déjà bougé, ni quand il est en échec.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>La prise en passant</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Take it as if it had moved one square.</source>
        <translation>Ce pion a filé à côté du tien. Prends-le comme s’il n’avait avancé que d’une case.</translation>
    </message>
    <message>
        <source>That is called en passant, which means “in passing”.</source>
        <translation>Cela s’appelle la prise en passant&#xa0;: tu attrapes le pion au passage.</translation>
    </message>
    <message>
        <source>Take the pawn in passing: go to the square that it skipped.</source>
        <translation>Prends le pion en passant&#xa0;: va sur la case qu’il a sautée.</translation>
    </message>
    <message>
        <source>It works only at once. Take the pawn that has just moved.</source>
        <translation>Il faut le faire tout de suite. Prends le pion qui vient de bouger.</translation>
    </message>
    <message>
        <source>Either of your pawns can take en passant.</source>
        <translation>Chacun de tes deux pions peut prendre en passant.</translation>
    </message>
    <message>
        <source>The pawn gives check. Take it en passant.</source>
        <translation>Le pion fait échec. Prends-le en passant.</translation>
    </message>
    <message>
        <source>Now you play Black. Take the white pawn in passing.</source>
        <translation>Maintenant, tu as les Noirs. Prends le pion blanc en passant.</translation>
    </message>
    <message>
        <source>Only a pawn can take en passant, and only a pawn is taken so.</source>
        <translation>Seul un pion peut prendre en passant, et seul un pion se fait prendre ainsi.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promotion</translation>
    </message>
    <message>
        <source>Move the pawn to the far side, and choose what it becomes.</source>
        <translation>Amène le pion au bout de l’échiquier, et choisis ce qu’il devient.</translation>
    </message>
    <message>
        <source>That is promotion. Most of the time, choose a queen.</source>
        <translation>C’est la promotion. La plupart du temps, choisis une dame.</translation>
    </message>
    <message>
        <source>The way ahead is blocked. Promote by taking.</source>
        <translation>La route est barrée. Va à dame en prenant.</translation>
    </message>
    <message>
        <source>Promote the pawn that will not be taken.</source>
        <translation>Mène à dame le pion qui ne se fera pas prendre.</translation>
    </message>
    <message>
        <source>Promote, and give checkmate.</source>
        <translation>Transforme ton pion, et fais mat.</translation>
    </message>
    <message>
        <source>You may have two queens. Promote with checkmate.</source>
        <translation>Tu as le droit d’avoir deux dames. Transforme ton pion en faisant mat.</translation>
    </message>
    <message>
        <source>Here only a knight gives checkmate.</source>
        <translation>Ici, seul un cavalier fait mat.</translation>
    </message>
    <message>
        <source>A pawn can become a queen, a rook, a bishop or a knight.</source>
        <translation>Un pion peut devenir une dame, une tour, un fou ou un cavalier.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Le pat</translation>
    </message>
    <message>
        <source>Leave Black with no move, but give no check. That is stalemate.</source>
        <translation>Ne laisse aucun coup aux Noirs, mais sans faire échec. C’est le pat.</translation>
    </message>
    <message>
        <source>Stalemate is a draw: nobody wins.</source>
        <translation>Le pat, c’est une partie nulle&#xa0;: personne ne gagne.</translation>
    </message>
    <message>
        <source>Make another stalemate, this time with your king.</source>
        <translation>Fais un autre pat, cette fois avec ton roi.</translation>
    </message>
    <message>
        <source>Take away the last free square, with no check.</source>
        <translation>Enlève-lui sa dernière case libre, sans faire échec.</translation>
    </message>
    <message>
        <source>When you are winning, stalemate spoils it. Give checkmate instead.</source>
        <translation>Quand tu es en train de gagner, le pat gâche tout. Fais plutôt mat.</translation>
    </message>
    <message>
        <source>Give checkmate, not stalemate.</source>
        <translation>Fais mat, et non pat.</translation>
    </message>
    <message>
        <source>One more. Be sure that it is check.</source>
        <translation>Encore un. Vérifie bien qu’il y a échec.</translation>
    </message>
    <message>
        <source>Always leave the lone king a move, until you give checkmate.</source>
        <translation>Laisse toujours un coup au roi seul, jusqu’au moment de faire mat.</translation>
    </message>
    <message>
        <source>Winning pieces</source>
        <translation>Gagner des pièces</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La fourchette</translation>
    </message>
    <message>
        <source>Attack the king and the rook at once. That is a fork.</source>
        <translation>Attaque le roi et la tour en même temps. C’est une fourchette.</translation>
    </message>
    <message>
        <source>Fork the king and the queen with your knight.</source>
        <translation>Prends le roi et la dame en fourchette avec ton cavalier.</translation>
    </message>
    <message>
        <source>A pawn can fork too. Win a piece.</source>
        <translation>Un pion aussi peut faire une fourchette. Gagne une pièce.</translation>
    </message>
    <message>
        <source>Fork with the bishop, and win a piece.</source>
        <translation>Fais une fourchette avec le fou, et gagne une pièce.</translation>
    </message>
    <message>
        <source>Give check with the queen, and attack the knight as well.</source>
        <translation>Fais échec avec la dame, tout en attaquant le cavalier.</translation>
    </message>
    <message>
        <source>Find a fork that wins a piece.</source>
        <translation>Trouve une fourchette qui gagne une pièce.</translation>
    </message>
    <message>
        <source>They can save only one piece, so you get the other.</source>
        <translation>L’adversaire ne peut sauver qu’une pièce&#xa0;: l’autre est pour toi.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Le clouage</translation>
    </message>
    <message>
        <source>Attack the queen so that she cannot leave her king. That is a pin.</source>
        <translation>Attaque la dame pour qu’elle ne puisse plus quitter son roi. C’est un clouage.</translation>
    </message>
    <message>
        <source>Pin the rook to the king, and win it.</source>
        <translation>Cloue la tour devant son roi, et gagne-la.</translation>
    </message>
    <message>
        <source>Pin the queen with your rook.</source>
        <translation>Cloue la dame avec ta tour.</translation>
    </message>
    <message>
        <source>The knight is pinned already. Attack it again, with a pawn.</source>
        <translation>Le cavalier est déjà cloué. Attaque-le encore, avec un pion.</translation>
    </message>
    <message>
        <source>Pin the bishop, and win it.</source>
        <translation>Cloue le fou, et gagne-le.</translation>
    </message>
    <message>
        <source>Find the pinned piece, and win it.</source>
        <translation>Trouve la pièce clouée, et gagne-la.</translation>
    </message>
    <message>
        <source>A pinned piece cannot run, so attack it again.</source>
        <translation>Une pièce clouée ne peut pas fuir&#xa0;: attaque-la encore.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>L’enfilade</translation>
    </message>
    <message>
        <source>Check the king, and take what stands behind him. That is a skewer.</source>
        <translation>Fais échec au roi, puis prends ce qui est derrière lui. C’est une enfilade.</translation>
    </message>
    <message>
        <source>Skewer the king with your bishop.</source>
        <translation>Prends le roi en enfilade avec ton fou.</translation>
    </message>
    <message>
        <source>Skewer along a row, and win the rook.</source>
        <translation>Fais une enfilade sur une rangée, et gagne la tour.</translation>
    </message>
    <message>
        <source>Attack the queen, and win the rook behind her.</source>
        <translation>Attaque la dame, et gagne la tour qui est derrière elle.</translation>
    </message>
    <message>
        <source>Win the queen with a skewer.</source>
        <translation>Gagne la dame grâce à une enfilade.</translation>
    </message>
    <message>
        <source>Find a skewer that wins a piece.</source>
        <translation>Trouve une enfilade qui gagne une pièce.</translation>
    </message>
    <message>
        <source>A skewer is a pin turned round: the dearer piece is in front.</source>
        <translation>L’enfilade est un clouage à l’envers&#xa0;: la pièce la plus précieuse est devant.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>L’attaque à la découverte</translation>
    </message>
    <message>
        <source>Give check with the bishop. That uncovers your rook’s attack on the queen.</source>
        <translation>Fais échec avec le fou. Cela découvre l’attaque de ta tour sur la dame.</translation>
    </message>
    <message>
        <source>Any knight move uncovers a check. Find one that wins the queen.</source>
        <translation>Chaque coup du cavalier découvre un échec. Trouves-en un qui gagne la dame.</translation>
    </message>
    <message>
        <source>Uncover a check, and win the rook.</source>
        <translation>Fais un échec à la découverte, et gagne la tour.</translation>
    </message>
    <message>
        <source>A pawn can step out of the way too. Win the knight.</source>
        <translation>Un pion aussi peut libérer le passage. Gagne le cavalier.</translation>
    </message>
    <message>
        <source>Give check with the knight, and uncover your bishop.</source>
        <translation>Fais échec avec le cavalier, et ouvre la voie à ton fou.</translation>
    </message>
    <message>
        <source>Find a discovered attack that wins a piece.</source>
        <translation>Trouve une attaque à la découverte qui gagne une pièce.</translation>
    </message>
    <message>
        <source>One move makes two attacks, and they cannot stop both.</source>
        <translation>Un seul coup, deux attaques&#xa0;: l’adversaire ne peut pas parer les deux.</translation>
    </message>
    <message>
        <source>From first move to checkmate</source>
        <translation>Du premier coup au mat</translation>
    </message>
    <message>
        <source>Starting a game</source>
        <translation>Bien commencer</translation>
    </message>
    <message>
        <source>White moves first. Put a pawn in the middle of the board.</source>
        <translation>Les Blancs jouent en premier. Place un pion au centre de l’échiquier.</translation>
    </message>
    <message>
        <source>Bring out a knight or a bishop, to a safe square.</source>
        <translation>Sors un cavalier ou un fou, sur une case sûre.</translation>
    </message>
    <message>
        <source>Their last move attacks your pawn. Keep it safe.</source>
        <translation>Le dernier coup de l’adversaire attaque ton pion. Ne le perds pas.</translation>
    </message>
    <message>
        <source>Use all your pieces: bring out a new knight or bishop.</source>
        <translation>Fais jouer toutes tes pièces&#xa0;: sors un autre cavalier ou un autre fou.</translation>
    </message>
    <message>
        <source>Castle early, to keep your king safe.</source>
        <translation>Roque tôt, pour mettre ton roi à l’abri.</translation>
    </message>
    <message>
        <source>You play Black, and White threatens checkmate. Stop it, and lose nothing.</source>
        <translation>Tu as les Noirs, et les Blancs menacent de faire mat. Empêche-les, sans rien perdre.</translation>
    </message>
    <message>
        <source>Pawns to the middle, knights and bishops out, then castle.</source>
        <translation>Les pions au centre, les cavaliers et les fous dehors, puis le roque.</translation>
    </message>
    <message>
        <source>Mate with two rooks</source>
        <translation>Mater avec deux tours</translation>
    </message>
    <message>
        <source>One rook keeps the king on the edge. Checkmate with the other.</source>
        <translation>Une tour retient le roi au bord. Fais mat avec l’autre.</translation>
    </message>
    <message>
        <source>Check with each rook in turn, like climbing a ladder.</source>
        <translation>Fais échec avec une tour, puis avec l’autre, comme on monte un escalier.</translation>
    </message>
    <message>
        <source>Climb the ladder until it is checkmate.</source>
        <translation>Monte l’escalier jusqu’au mat.</translation>
    </message>
    <message>
        <source>When the king comes close, move your rooks far away along their rows.</source>
        <translation>Quand le roi s’approche, éloigne tes tours le long de leurs rangées.</translation>
    </message>
    <message>
        <source>Drive the king to an edge, and give checkmate.</source>
        <translation>Repousse le roi vers un bord, et fais mat.</translation>
    </message>
    <message>
        <source>Once more, all by yourself.</source>
        <translation>Encore une fois, sans aide.</translation>
    </message>
    <message>
        <source>Two rooks can give checkmate with no help from their king.</source>
        <translation>Deux tours peuvent faire mat sans l’aide de leur roi.</translation>
    </message>
    <message>
        <source>Mate with the queen</source>
        <translation>Mater avec la dame</translation>
    </message>
    <message>
        <source>Put the queen next to the king, where your king protects her.</source>
        <translation>Mets la dame juste à côté du roi noir, là où ton roi la protège.</translation>
    </message>
    <message>
        <source>The queen keeps him on the edge. Bring your king, then checkmate.</source>
        <translation>La dame le retient au bord. Approche ton roi, puis fais mat.</translation>
    </message>
    <message>
        <source>Leave him two squares, or it is stalemate. Walk your king up.</source>
        <translation>Laisse-lui deux cases, sinon c’est pat. Approche ton roi.</translation>
    </message>
    <message>
        <source>Keep the queen a knight’s jump from him, to push him to the edge.</source>
        <translation>Garde la dame à un saut de cavalier de lui, pour le pousser vers le bord.</translation>
    </message>
    <message>
        <source>Push him to the edge, bring your king, and checkmate.</source>
        <translation>Pousse-le vers le bord, approche ton roi, et fais mat.</translation>
    </message>
    <message>
        <source>The queen pushes, your king helps, and you watch for stalemate.</source>
        <translation>La dame pousse, ton roi aide, et toi, tu fais attention au pat.</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Mater avec la tour</translation>
    </message>
    <message>
        <source>When the kings face each other, a check on the edge is mate.</source>
        <translation>Quand les rois sont face à face, un échec sur le bord fait mat.</translation>
    </message>
    <message>
        <source>Bring your king closer first, and then give checkmate.</source>
        <translation>Approche d’abord ton roi, puis fais mat.</translation>
    </message>
    <message>
        <source>Take away his way out with the rook, and then give checkmate.</source>
        <translation>Ferme-lui la sortie avec la tour, puis fais mat.</translation>
    </message>
    <message>
        <source>The rook holds him on the edge. Chase him with your king.</source>
        <translation>La tour le retient au bord. Poursuis-le avec ton roi.</translation>
    </message>
    <message>
        <source>The rook makes a box. Make it smaller, and keep the rook protected.</source>
        <translation>La tour l’enferme dans une cage. Rétrécis-la, en gardant ta tour protégée.</translation>
    </message>
    <message>
        <source>Box him in, bring your king, and checkmate.</source>
        <translation>Enferme-le, approche ton roi, et fais mat.</translation>
    </message>
    <message>
        <source>The rook makes the box, and your king helps to shrink it.</source>
        <translation>La tour fait la cage, et ton roi aide à la rétrécir.</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>Roi et pion</translation>
    </message>
    <message>
        <source>The black king is too far away. Run, and promote your pawn.</source>
        <translation>Le roi noir est trop loin. Fonce, et mène ton pion à dame.</translation>
    </message>
    <message>
        <source>Your king guards the pawn’s path. Promote it.</source>
        <translation>Ton roi garde le chemin du pion. Mène-le à dame.</translation>
    </message>
    <message>
        <source>Your king leads the way. Step aside, then promote the pawn.</source>
        <translation>Ton roi ouvre la route. Écarte-le, puis mène le pion à dame.</translation>
    </message>
    <message>
        <source>Face the other king, so that he must give way. That is the opposition.</source>
        <translation>Mets-toi face à l’autre roi&#xa0;: il devra céder le passage. C’est l’opposition.</translation>
    </message>
    <message>
        <source>He is facing you. Use a pawn move, so that he must step aside.</source>
        <translation>Il est face à toi. Joue un coup de pion pour l’obliger à s’écarter.</translation>
    </message>
    <message>
        <source>King first, pawn behind. Promote it.</source>
        <translation>Le roi devant, le pion derrière. Mène-le à dame.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn, and push it last.</source>
        <translation>Garde ton roi devant le pion, et pousse le pion en dernier.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>{side} may castle kingside</source>
        <translation>{side:Le} peuvent faire le petit roque</translation>
    </message>
    <message>
        <source>{side} may castle queenside</source>
        <translation>{side:Le} peuvent faire le grand roque</translation>
    </message>
</context>
<context>
    <name>edits</name>
    <message>
        <source>the added moves</source>
        <translation>les coups ajoutés</translation>
    </message>
    <message>
        <source>the moves played since</source>
        <translation>les coups joués depuis</translation>
    </message>
    <message>
        <source>promoting the variation</source>
        <translation>la promotion de la variante</translation>
    </message>
    <message>
        <source>deleting moves</source>
        <translation>la suppression de coups</translation>
    </message>
    <message>
        <source>restoring moves</source>
        <translation>la restauration de coups</translation>
    </message>
    <message>
        <source>the game&apos;s details</source>
        <translation>les détails de la partie</translation>
    </message>
    <message>
        <source>replacing the move</source>
        <translation>le remplacement du coup</translation>
    </message>
    <message>
        <source>the arrows and circles</source>
        <translation>les flèches et les cercles</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>le bilan</translation>
    </message>
    <message>
        <source>the comment</source>
        <translation>le commentaire</translation>
    </message>
    <message>
        <source>the glyph</source>
        <translation>le symbole</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>Checkmate</source>
        <translation>Échec et mat</translation>
    </message>
    <message>
        <source>{loser} resigned</source>
        <translation>{loser:Le} {loser:p=ont;a} abandonné</translation>
    </message>
    <message>
        <source>{loser} ran out of time</source>
        <translation>{loser:Le} {loser:p=ont;a} dépassé le temps</translation>
    </message>
    <message>
        <source>{loser} forfeited the game</source>
        <translation>{loser:Le} {loser:p=ont;a} perdu par forfait</translation>
    </message>
    <message>
        <source>Threefold repetition</source>
        <translation>Triple répétition</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>La même position s’est présentée trois fois.</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Règle des cinquante coups</translation>
    </message>
    <message>
        <source>For fifty moves nothing was taken, and no pawn moved.</source>
        <translation>Pendant cinquante coups, rien n’a été pris et aucun pion n’a bougé.</translation>
    </message>
    <message>
        <source>The other side&apos;s pieces could never mate, so it cannot win.</source>
        <translation>Les pièces de l’autre camp ne pourraient jamais mater&#xa0;: il ne peut donc pas gagner.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Pat</translation>
    </message>
    <message>
        <source>Insufficient material</source>
        <translation>Matériel insuffisant</translation>
    </message>
    <message>
        <source>Neither side has the pieces left to give checkmate.</source>
        <translation>Aucun camp n’a plus assez de pièces pour mater.</translation>
    </message>
    <message>
        <source>Dead position</source>
        <translation>Position morte</translation>
    </message>
    <message>
        <source>Fivefold repetition</source>
        <translation>Quintuple répétition</translation>
    </message>
    <message>
        <source>The same position has come up five times.</source>
        <translation>La même position s’est présentée cinq fois.</translation>
    </message>
    <message>
        <source>Seventy-five-move rule</source>
        <translation>Règle des soixante-quinze coups</translation>
    </message>
    <message>
        <source>For seventy-five moves nothing was taken, and no pawn moved.</source>
        <translation>Pendant soixante-quinze coups, rien n’a été pris et aucun pion n’a bougé.</translation>
    </message>
    <message>
        <source>Both players agreed</source>
        <translation>Par accord mutuel</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Le temps est écoulé</translation>
    </message>
    <message>
        <source>One side resigned</source>
        <translation>Un camp a abandonné</translation>
    </message>
    <message>
        <source>The arbiter&apos;s result: {result}</source>
        <translation>Décision de l’arbitre&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name:Le} {name:p=gagnent;gagne}</translation>
    </message>
    <message>
        <source>No moves from here let the other side give checkmate, so it cannot win.</source>
        <translation>Aucune suite de coups ne permet à l’autre camp de mater&#xa0;: il ne peut donc pas gagner.</translation>
    </message>
    <message>
        <source>The pawns block the way for good. Neither side can ever give checkmate.</source>
        <translation>Les pions bloquent le passage pour de bon. Aucun camp ne pourra jamais mater.</translation>
    </message>
    <message>
        <source>{name} must take {piece}. Then neither side can ever give checkmate.</source>
        <translation>{name:Le} {name:p=doivent;doit} prendre {piece}. Ensuite, aucun camp ne pourra plus mater.</translation>
    </message>
    <message>
        <source>Whatever is played from here, neither side can ever give checkmate.</source>
        <translation>Quoi que l’on joue désormais, aucun camp ne pourra mater.</translation>
    </message>
    <message>
        <source>{name} has no move, but the king is not in check.</source>
        <translation>{name:Le} {name:p=n’ont;n’a} aucun coup, mais {name:p=leur;son} roi n’est pas en échec.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} attacks it, and cannot be taken or blocked.</source>
        <translation>Le roi ne peut pas fuir. {checkers:Nom} l’attaque, et on ne peut ni {checkers:f=la;le} prendre ni s’interposer.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} both attack it, so it would have to move.</source>
        <translation>Le roi ne peut pas fuir. {checkers:Nom} l’attaquent en même temps&#xa0;: il faudrait donc qu’il bouge.</translation>
    </message>
    <message>
        <source>the other king</source>
        <translation>l’autre roi | gender: m</translation>
    </message>
    <message>
        <source>On {squares} {piece} would take it.</source>
        <translation>En {squares}, {piece} le prendrait.</translation>
    </message>
    <message>
        <source>Its own piece is in the way on {squares}.</source>
        <translation>Une de ses propres pièces le gêne en {squares}.</translation>
    </message>
    <message>
        <source>Its own pieces are in the way on {squares}.</source>
        <translation>Ses propres pièces le gênent en {squares}.</translation>
    </message>
    <message>
        <source>{piece} must shield the king from {pinner}: it is pinned.</source>
        <translation>{piece:Nom} doit protéger le roi contre {pinner}&#xa0;: {piece:f=elle est clouée;il est cloué}.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>{engine} does not play {variant}</source>
        <translation>{engine} ne joue pas avec ces règles&#xa0;: {variant}</translation>
    </message>
    <message>
        <source>{engine} could not be started: {path} is missing or is not a program</source>
        <translation>{engine} n’a pas pu démarrer&#xa0;: {path} est introuvable ou n’est pas un programme</translation>
    </message>
    <message>
        <source>{engine} has stopped answering</source>
        <translation>{engine} ne répond plus</translation>
    </message>
    <message>
        <source>{engine} does not answer. It may not be a UCI chess engine</source>
        <translation>{engine} ne répond pas. Ce n’est peut-être pas un moteur d’échecs UCI</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly</source>
        <translation>{engine} s’est arrêté de façon inattendue</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly, with code {code}</source>
        <translation>{engine} s’est arrêté de façon inattendue, avec le code {code}</translation>
    </message>
    <message>
        <source>{engine} is flooding the program with output</source>
        <translation>{engine} submerge le programme de messages</translation>
    </message>
    <message>
        <source>{engine} played an illegal move, {move}. {reason}</source>
        <translation>{engine} a joué un coup illégal, {move}. {reason}</translation>
    </message>
    <message>
        <source>The built-in engine</source>
        <translation>Le moteur intégré</translation>
    </message>
    <message>
        <source>{engine} gives no scores, so it cannot judge moves</source>
        <translation>{engine} ne donne pas d’évaluation&#xa0;: il ne peut donc pas juger les coups</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>{engine} is working.</source>
        <translation>{engine} fonctionne.</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} se charge…</translation>
    </message>
    <message>
        <source>{reason} It printed:</source>
        <translation>{reason} Il a affiché&#xa0;:</translation>
    </message>
</context>
<context>
    <name>events</name>
    <message>
        <source>Casual game</source>
        <translation>Partie amicale</translation>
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
        <translation>Regardez {piece}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}.</source>
        <translation>Jouez {piece} vers {square}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}, and make it a {choice}.</source>
        <translation>Jouez {piece} vers {square}, et faites-en {choice:un}.</translation>
    </message>
    <message>
        <source>The game went {move}. {note}</source>
        <translation>Dans la partie, on a joué {move}. {note}</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>C’est le coup de la partie.</translation>
    </message>
    <message>
        <source>That is not clearly better than the move from the game.</source>
        <translation>Ce n’est pas nettement meilleur que le coup de la partie.</translation>
    </message>
    <message>
        <source>You played {move} here. Find a better move.</source>
        <translation>Ici, vous avez joué {move}. Trouvez mieux.</translation>
    </message>
    <message>
        <source>The pattern to see: {theme}.</source>
        <translation>Le thème à repérer&#xa0;: {theme}.</translation>
    </message>
    <message>
        <source>Puzzle {id}</source>
        <translation>Problème {id}</translation>
    </message>
    <message>
        <source>Look at every check, capture and threat.</source>
        <translation>Examinez chaque échec, chaque prise et chaque menace.</translation>
    </message>
    <message>
        <source>This leaves too few pieces for anyone to win.</source>
        <translation>Il reste alors trop peu de pièces pour que quiconque gagne.</translation>
    </message>
    <message>
        <source>That is no bad move, but there is a stronger one.</source>
        <translation>Ce coup n’est pas mauvais, mais il y a plus fort.</translation>
    </message>
    <message>
        <source>After {reply} the chance is gone. {standing}.</source>
        <translation>Après {reply}, l’occasion est passée. {standing}.</translation>
    </message>
    <message>
        <source>Play the move of your repertoire.</source>
        <translation>Jouez le coup de votre répertoire.</translation>
    </message>
    <message>
        <source>That move is not in your repertoire.</source>
        <translation>Ce coup n’est pas dans votre répertoire.</translation>
    </message>
    <message>
        <source>Your repertoire also has {moves}.</source>
        <translation>Votre répertoire contient aussi {moves}.</translation>
    </message>
    <message>
        <source>That works too. The file has {move}.</source>
        <translation>Cela marche aussi. Le fichier donne {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Give checkmate in {count} moves.</source>
        <translation>
            <numerusform>Faites mat en {count} coup.</numerusform>
            <numerusform>Faites mat en {count} coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give checkmate in one move.</source>
        <translation>Faites mat en un coup.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Trouvez le meilleur coup.</translation>
    </message>
</context>
<context>
    <name>fen</name>
    <message>
        <source>The FEN is empty</source>
        <translation>La FEN est vide</translation>
    </message>
    <message>
        <source>A FEN has six fields, but this has {count}</source>
        <translation>Une FEN a six champs, mais celle-ci en a {count}</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not {text!r}</source>
        <translation>Le trait doit être w ou b, et non {text!r}</translation>
    </message>
    <message>
        <source>The en passant field {text!r} is not a square</source>
        <translation>Le champ de la prise en passant, {text!r}, n’est pas une case</translation>
    </message>
    <message>
        <source>The halfmove clock {text!r} is not a count of moves</source>
        <translation>Le compteur de demi-coups {text!r} n’est pas un nombre de coups</translation>
    </message>
    <message>
        <source>The move number {text!r} is not a count of moves</source>
        <translation>Le numéro du coup {text!r} n’est pas un nombre de coups</translation>
    </message>
    <message>
        <source>A board has 8 ranks, but this FEN has {count}</source>
        <translation>Un échiquier a 8 rangées, mais cette FEN en a {count}</translation>
    </message>
    <message>
        <source>{symbol!r} on rank {rank} is not a piece</source>
        <translation>Sur la rangée {rank}, {symbol!r} n’est pas une pièce</translation>
    </message>
    <message>
        <source>Rank {rank} has {count} files instead of 8</source>
        <translation>Le nombre de cases de la rangée {rank} est {count} au lieu de 8</translation>
    </message>
    <message>
        <source>The castling field {text!r} may hold only K, Q, k, q, file letters or -</source>
        <translation>Le champ du roque {text!r} ne peut contenir que K, Q, k, q, des lettres de colonne ou -</translation>
    </message>
    <message>
        <source>That link holds no position and no moves. On its page, copy the PGN or the FEN</source>
        <translation>Ce lien ne contient ni position ni coups. Sur sa page, copiez le PGN ou la FEN</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{news}. Changes that no longer fit it stay in My Games</source>
        <translation>{news}. Les modifications qui ne s’y appliquent plus restent dans Mes parties</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit, which for its size is {size} GB</source>
        <translation>Une fois décompressée, l’archive dépasse la limite, qui est de {size} Go pour sa taille</translation>
    </message>
    <message>
        <source>This ZIP archive holds no PGN file</source>
        <translation>Cette archive ZIP ne contient aucun fichier PGN</translation>
    </message>
    <message>
        <source>This ZIP archive needs a password. Unpack it first</source>
        <translation>Cette archive ZIP demande un mot de passe. Décompressez-la d’abord</translation>
    </message>
    <message>
        <source>The archive is cut short, as by a download that did not finish</source>
        <translation>L’archive est tronquée, comme après un téléchargement inachevé</translation>
    </message>
    <message>
        <source>The archive is packed in a way that is not supported. Unpack it first</source>
        <translation>La compression de cette archive n’est pas prise en charge. Décompressez-la d’abord</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short ({cause})</source>
        <translation>L’archive est endommagée ou tronquée ({cause})</translation>
    </message>
    <message>
        <source>This is not a file</source>
        <translation>Ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>This file holds no games</source>
        <translation>Ce fichier ne contient aucune partie</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Ce fichier existe déjà</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translation>Remplacer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Chess games ({patterns})</source>
        <translation>Parties d’échecs ({patterns})</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>{shown:,} of {games}</source>
        <translation>{shown:,} sur {games}</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>ECO</source>
        <translation>ECO</translation>
    </message>
    <message>
        <source>That FEN cannot be used. {reason}</source>
        <translation>Cette FEN est inutilisable. {reason}</translation>
    </message>
    <message>
        <source>That cannot be pasted. {cause}</source>
        <translation>Impossible de coller cela. {cause}</translation>
    </message>
    <message>
        <source>Add to {name}, or replace all that it holds?</source>
        <translation>Ajouter à {name}, ou remplacer tout son contenu&#xa0;?</translation>
    </message>
    <message>
        <source>Saved in {name}</source>
        <translation>Enregistré dans {name}</translation>
    </message>
    <message>
        <source>{name} has no changes to save</source>
        <translation>{name} n’a aucune modification à enregistrer</translation>
    </message>
    <message numerus="yes">
        <source>Saved {count} games in {name}</source>
        <translation>
            <numerusform>{count} partie enregistrée dans {name}</numerusform>
            <numerusform>{count} parties enregistrées dans {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved in {name}, without the moves that were undone. Redo brings them back</source>
        <translation>Enregistré dans {name}, sans les coups annulés. Rétablir les fait revenir</translation>
    </message>
    <message>
        <source>{cause}. My Games keeps your changes.</source>
        <translation>{cause}. Vos modifications restent dans Mes parties.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Export Board</source>
        <translation>Exporter l’échiquier</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>There is no move to undo</source>
        <translation>Il n’y a aucun coup à annuler</translation>
    </message>
    <message>
        <source>There is no move to redo</source>
        <translation>Il n’y a aucun coup à rétablir</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a third repetition or after fifty quiet moves</source>
        <translation>La nulle ne se réclame qu’à la troisième répétition, ou après cinquante coups sans prise ni coup de pion</translation>
    </message>
</context>
<context>
    <name>glyphs</name>
    <message>
        <source>Brilliant move</source>
        <translation>Coup brillant</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Coup intéressant</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Avantage décisif aux Blancs</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Net avantage aux Blancs</translation>
    </message>
    <message>
        <source>White is slightly better</source>
        <translation>Léger avantage aux Blancs</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Position peu claire</translation>
    </message>
    <message>
        <source>Black is slightly better</source>
        <translation>Léger avantage aux Noirs</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Net avantage aux Noirs</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Avantage décisif aux Noirs</translation>
    </message>
</context>
<context>
    <name>insights</name>
    <message>
        <source>Opening</source>
        <translation>Ouverture | en: dans l’ouverture</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Milieu de partie | en: en milieu de partie</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Finale | en: en finale</translation>
    </message>
    <message>
        <source>the opening</source>
        <translation>l’ouverture | en: dans l’ouverture</translation>
    </message>
    <message>
        <source>the middlegame</source>
        <translation>le milieu de partie | en: en milieu de partie</translation>
    </message>
    <message>
        <source>the endgame</source>
        <translation>les finales | en: en finale</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Moins de 30 s</translation>
    </message>
    <message>
        <source>30 to 60 seconds</source>
        <translation>De 30 à 60 s</translation>
    </message>
    <message>
        <source>1 to 3 minutes</source>
        <translation>De 1 à 3 min</translation>
    </message>
    <message>
        <source>3 to 10 minutes</source>
        <translation>De 3 à 10 min</translation>
    </message>
    <message>
        <source>Over 10 minutes</source>
        <translation>Plus de 10 min</translation>
    </message>
    <message>
        <source>{phase} mistakes</source>
        <translation>Erreurs {phase:en}</translation>
    </message>
    <message>
        <source>Work on {phase}: your accuracy there is {low:.0f}%, and {high:.0f}% in {other}.</source>
        <translation>Travaillez {phase}&#xa0;: votre précision y est de {low:.0f}&#xa0;%, contre {high:.0f}&#xa0;% {other:en}.</translation>
    </message>
    <message numerus="yes">
        <source>Practise {themes}: you missed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Travaillez {themes:le}&#xa0;: vous en avez manqué {times} en {count:,} partie.</numerusform>
            <numerusform>Travaillez {themes:le}&#xa0;: vous en avez manqué {times} en {count:,} parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch out for {themes}: you allowed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Surveillez {themes:le}&#xa0;: vous en avez concédé {times} en {count:,} partie.</numerusform>
            <numerusform>Surveillez {themes:le}&#xa0;: vous en avez concédé {times} en {count:,} parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blunders: {time}</source>
        <translation>Gaffes&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Watch the clock: in the last minute you blunder on {rate:.0%} of moves, and {usual:.0%} before.</source>
        <translation>Surveillez la pendule&#xa0;: dans la dernière minute, {rate:.0%} de vos coups sont des gaffes, contre {usual:.0%} avant.</translation>
    </message>
    <message>
        <source>Blunders in the last minute</source>
        <translation>Gaffes dans la dernière minute</translation>
    </message>
    <message>
        <source>All openings</source>
        <translation>Toutes les ouvertures</translation>
    </message>
    <message>
        <source>{opening} as {side}</source>
        <translation>{opening} avec {side:le}</translation>
    </message>
    <message numerus="yes">
        <source>Study the {opening} as {side}: you score {score:.0%} in {count:,} games, and {usual:.0%} otherwise.</source>
        <translation>
            <numerusform>Étudiez «&#xa0;{opening}&#xa0;» avec {side:le}&#xa0;: vous y marquez {score:.0%} en {count:,} partie, contre {usual:.0%} ailleurs.</numerusform>
            <numerusform>Étudiez «&#xa0;{opening}&#xa0;» avec {side:le}&#xa0;: vous y marquez {score:.0%} en {count:,} parties, contre {usual:.0%} ailleurs.</numerusform>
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
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jouées ici</translation>
    </message>
    <message>
        <source>Slow games</source>
        <translation>Parties lentes</translation>
    </message>
    <message numerus="yes">
        <source>Drill your repertoire: you left it with {moves} in {count} recent games.</source>
        <translation>
            <numerusform>Révisez votre répertoire&#xa0;: vous l’avez quitté par {moves} dans {count} partie récente.</numerusform>
            <numerusform>Révisez votre répertoire&#xa0;: vous l’avez quitté par {moves} dans {count} parties récentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prepare for {moves}: your repertoire lacked it in {count} recent games.</source>
        <translation>
            <numerusform>Préparez-vous contre {moves}&#xa0;: cette suite a manqué à votre répertoire dans {count} partie récente.</numerusform>
            <numerusform>Préparez-vous contre {moves}&#xa0;: cette suite a manqué à votre répertoire dans {count} parties récentes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lan</name>
    <message>
        <source>That cannot be offered now</source>
        <translation>Cette proposition est impossible pour l’instant</translation>
    </message>
    <message>
        <source>That offer no longer stands</source>
        <translation>Cette proposition ne tient plus</translation>
    </message>
    <message>
        <source>That clock is not running</source>
        <translation>Cette pendule ne tourne pas</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>La connexion a été perdue</translation>
    </message>
    <message>
        <source>Nothing was heard for several seconds</source>
        <translation>Rien n’a été reçu pendant plusieurs secondes</translation>
    </message>
    <message>
        <source>The other player closed chessapp</source>
        <translation>L’autre joueur a fermé chessapp</translation>
    </message>
    <message>
        <source>The other player left the game</source>
        <translation>L’autre joueur a quitté la partie</translation>
    </message>
    <message>
        <source>Too many connections were waiting</source>
        <translation>Trop de connexions étaient en attente</translation>
    </message>
    <message>
        <source>A message was too long</source>
        <translation>Un message était trop long</translation>
    </message>
    <message>
        <source>A message could not be understood</source>
        <translation>Un message n’a pas été compris</translation>
    </message>
    <message>
        <source>Too many messages came at once</source>
        <translation>Trop de messages sont arrivés à la fois</translation>
    </message>
    <message>
        <source>A message broke the rules of the game</source>
        <translation>Un message a enfreint les règles du jeu</translation>
    </message>
    <message>
        <source>The two programs use different versions of the network protocol. Update the older one</source>
        <translation>Les deux programmes utilisent des versions différentes du protocole réseau. Mettez à jour le plus ancien</translation>
    </message>
    <message>
        <source>The join code is wrong</source>
        <translation>Le code d’accès est incorrect</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait a minute</source>
        <translation>Trop de codes incorrects ont été essayés. Attendez une minute</translation>
    </message>
    <message>
        <source>Somebody else has already joined that game</source>
        <translation>Quelqu’un d’autre a déjà rejoint cette partie</translation>
    </message>
    <message>
        <source>The game was taken up in another window</source>
        <translation>La partie a été reprise dans une autre fenêtre</translation>
    </message>
    <message>
        <source>The host has not been away</source>
        <translation>L’hôte ne s’est pas absenté</translation>
    </message>
    <message>
        <source>That was meant for another turn</source>
        <translation>Cela concernait un autre coup</translation>
    </message>
    <message>
        <source>That is no way for a game to end</source>
        <translation>Une partie ne peut pas se terminer ainsi</translation>
    </message>
    <message>
        <source>That kind of chess is not known here</source>
        <translation>Cette variante du jeu est inconnue ici</translation>
    </message>
</context>
<context>
    <name>learn</name>
    <message>
        <source>Exercise {number}</source>
        <translation>Exercice {number}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>Réussis&#xa0;: {done} sur {count}</translation>
    </message>
    <message numerus="yes">
        <source>{earned} of {count} stars</source>
        <translation>
            <numerusform>{earned} sur {count} étoile</numerusform>
            <numerusform>{earned} sur {count} étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On: {stage}</source>
        <translation>Continuer&#xa0;: {stage}</translation>
    </message>
    <message>
        <source>Begin: {stage}</source>
        <translation>Commencer&#xa0;: {stage}</translation>
    </message>
    <message>
        <source>Some added lessons cannot be used. {faults}</source>
        <translation>Certaines leçons ajoutées sont inutilisables. {faults}</translation>
    </message>
    <message>
        <source>Moves made: {moves}. For all three stars: {par}.</source>
        <translation>Coups joués&#xa0;: {moves}. Pour les trois étoiles&#xa0;: {par}.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Pawns never go back, so now you cannot finish.</source>
        <translation>Les pions ne reculent jamais&#xa0;: tu ne peux donc plus finir.</translation>
    </message>
    <message>
        <source>From there you cannot finish safely.</source>
        <translation>De là, tu ne peux pas finir sans danger.</translation>
    </message>
    <message>
        <source>Now {piece} gives checkmate.</source>
        <translation>Maintenant, {piece} fait échec et mat.</translation>
    </message>
    <message>
        <source>Now {piece} takes your {victim}.</source>
        <translation>Maintenant, {piece} prend {victim:ton}.</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate, only a draw.</source>
        <translation>Pas d’échec, et plus aucun coup&#xa0;: c’est pat, la partie est seulement nulle.</translation>
    </message>
    <message>
        <source>It is check, but {piece} takes your {victim}.</source>
        <translation>Il y a échec, mais {piece} prend {victim:ton}.</translation>
    </message>
    <message>
        <source>It is check, but the king escapes to {square}.</source>
        <translation>Il y a échec, mais le roi s’enfuit en {square}.</translation>
    </message>
    <message>
        <source>It is check, but {piece} steps in between.</source>
        <translation>Il y a échec, mais {piece} vient se mettre entre les deux.</translation>
    </message>
    <message>
        <source>That is check. In stalemate the king is not attacked.</source>
        <translation>Là, il y a échec. Dans un pat, le roi n’est pas attaqué.</translation>
    </message>
    <message>
        <source>{piece} can still move, to {square}.</source>
        <translation>{piece:Nom} peut encore aller en {square}.</translation>
    </message>
    <message>
        <source>A {taken} is worth {points}. You can win more than that.</source>
        <translation>{taken:Un} vaut {points}. Tu peux gagner plus que cela.</translation>
    </message>
    <message>
        <source>That does not attack the king.</source>
        <translation>Ce coup n’attaque pas le roi.</translation>
    </message>
    <message>
        <source>That move takes nothing.</source>
        <translation>Ce coup ne prend rien.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards a rook.</source>
        <translation>Pour roquer, déplace le roi de deux cases vers une tour.</translation>
    </message>
    <message>
        <source>Move your pawn to the square that the other pawn skipped.</source>
        <translation>Mets ton pion sur la case que l’autre pion a sautée.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the far side is promoted.</source>
        <translation>Seul un pion qui arrive au bout de l’échiquier se transforme.</translation>
    </message>
    <message>
        <source>That puts no pawn on one of the four middle squares.</source>
        <translation>Ce coup ne met pas de pion sur une des quatre cases du centre.</translation>
    </message>
    <message>
        <source>That brings no new knight or bishop into play.</source>
        <translation>Ce coup ne sort pas de nouveau cavalier ni de nouveau fou.</translation>
    </message>
    <message>
        <source>From there it does not attack two pieces.</source>
        <translation>De là, ta pièce n’en attaque pas deux à la fois.</translation>
    </message>
    <message>
        <source>Line up with a piece that has their king behind it.</source>
        <translation>Vise une pièce qui a son roi derrière elle.</translation>
    </message>
    <message>
        <source>Line up with two of their pieces, the bigger in front.</source>
        <translation>Vise deux pièces adverses alignées, la plus forte devant.</translation>
    </message>
    <message>
        <source>That uncovers no attack by another piece.</source>
        <translation>Ce coup ne découvre pas l’attaque d’une autre pièce.</translation>
    </message>
    <message>
        <source>A stage has at most {count} exercises</source>
        <translation>Une étape compte au plus {count} exercices</translation>
    </message>
    <message>
        <source>Exercise {number}: {reason}</source>
        <translation>Exercice {number}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>It holds no exercises</source>
        <translation>Le fichier ne contient aucun exercice</translation>
    </message>
    <message>
        <source>What it says is longer than the limit of {count} letters</source>
        <translation>Son texte dépasse la limite de {count} caractères</translation>
    </message>
    <message>
        <source>It has neither a Goal tag nor a solution</source>
        <translation>Il n’a ni balise Goal ni solution</translation>
    </message>
    <message>
        <source>It has no comment that says what to do</source>
        <translation>Il n’a pas de commentaire qui dise quoi faire</translation>
    </message>
    <message>
        <source>The side that does not move must have no king</source>
        <translation>Le camp qui ne joue pas ne doit pas avoir de roi</translation>
    </message>
    <message>
        <source>White must be to move, with a queen, a rook, two rooks or a pawn</source>
        <translation>Les Blancs doivent avoir le trait, avec une dame, une tour, deux tours ou un pion</translation>
    </message>
    <message>
        <source>“{goal}” is not a goal here. Use “collect”, “ending”, or some of: {goals}</source>
        <translation>«&#xa0;{goal}&#xa0;» n’est pas un objectif connu. Il faut «&#xa0;collect&#xa0;», «&#xa0;ending&#xa0;», ou un choix parmi&#xa0;: {goals}</translation>
    </message>
    <message>
        <source>No solution was found that meets its goal</source>
        <translation>Aucune solution trouvée n’atteint son objectif</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate.</source>
        <translation>Pas d’échec, et plus aucun coup&#xa0;: c’est pat.</translation>
    </message>
    <message>
        <source>Now the king takes your {victim}.</source>
        <translation>Maintenant, le roi prend {victim:ton}.</translation>
    </message>
    <message>
        <source>That piece cannot give checkmate with only a king.</source>
        <translation>Cette pièce ne peut pas faire mat avec la seule aide du roi.</translation>
    </message>
    <message>
        <source>From {square} the king can stop your pawn. That is only a draw.</source>
        <translation>Depuis {square}, le roi peut arrêter ton pion. La partie est seulement nulle.</translation>
    </message>
    <message>
        <source>That is stalemate, only a draw.</source>
        <translation>C’est pat&#xa0;: la partie est seulement nulle.</translation>
    </message>
    <message>
        <source>Good. Now take your prize.</source>
        <translation>Bien. Maintenant, prends ta récompense.</translation>
    </message>
    <message>
        <source>Now {piece} goes to {square}, and you win no piece.</source>
        <translation>Maintenant, {piece} va en {square}, et tu ne gagnes aucune pièce.</translation>
    </message>
    <message>
        <source>There is a piece to take. Take it now.</source>
        <translation>Il y a une pièce à prendre. Prends-la tout de suite.</translation>
    </message>
    <message>
        <source>You can take something bigger.</source>
        <translation>Tu peux prendre quelque chose qui vaut plus.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>{name} on {site}</source>
        <translation>{name} sur {site}</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Already in the library: {count:,}.</source>
        <translation>Déjà dans la bibliothèque&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, given the new copy&apos;s notes or moves: {count:,}.</source>
        <translation>Parmi elles, complétées par les annotations ou les coups de la nouvelle copie&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, left with their own notes: {count:,}.</source>
        <translation>Parmi elles, laissées avec leurs propres annotations&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Skipped as variants that are not played here: {count:,}.</source>
        <translation>Ignorées, car leur variante du jeu n’existe pas ici&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Not readable: {count:,}.</source>
        <translation>Illisibles&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Games added: {count:,}.</source>
        <translation>Parties ajoutées&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Backups of chessapp ({pattern})</source>
        <translation>Sauvegardes de chessapp ({pattern})</translation>
    </message>
    <message>
        <source>Games, profiles and progress are backed up in {name}</source>
        <translation>Les parties, les profils et les progrès sont sauvegardés dans {name}</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>Vérification de {name}</translation>
    </message>
    <message>
        <source>{name} holds {games}. Profiles: {profiles}.

It replaces the games, profiles and progress that are here now. Those are first backed up themselves, so you can go back to them.</source>
        <translation>{name} contient {games}. Profils&#xa0;: {profiles}.

Cette sauvegarde remplace les parties, les profils et les progrès actuels. Ceux-ci sont d’abord sauvegardés à leur tour&#xa0;: vous pourrez donc y revenir.</translation>
    </message>
    <message>
        <source>Restored. The library as it was before is in {path}</source>
        <translation>Restauration terminée. L’ancienne bibliothèque se trouve dans {path}</translation>
    </message>
    <message>
        <source>Deleted game</source>
        <translation>Partie supprimée</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>Version antérieure</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Kept as</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimée le</translation>
    </message>
    <message>
        <source>{selected:,} of {games} selected</source>
        <translation>Sélection&#xa0;: {selected:,} sur {games}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>Importation de {name}</translation>
    </message>
    <message>
        <source>Fetching {account}</source>
        <translation>Récupération de {account}</translation>
    </message>
    <message>
        <source>{site} has asked for a pause. Going on in {seconds} s</source>
        <translation>{site} demande une pause. Reprise dans {seconds} s</translation>
    </message>
    <message>
        <source>Fetching {account}: {count:,} new so far</source>
        <translation>Récupération de {account}&#xa0;: {count:,} de plus pour l’instant</translation>
    </message>
    <message>
        <source>{counts} Not all was understood.</source>
        <translation>{counts} Tout n’a pas été compris.</translation>
    </message>
    <message>
        <source>Reading your games: {share:.0%}</source>
        <translation>Lecture de vos parties&#xa0;: {share:.0%}</translation>
    </message>
    <message>
        <source>From your {games}</source>
        <translation>Vos statistiques sur {games}</translation>
    </message>
    <message>
        <source>{name}, from your {games}</source>
        <translation>{name}, vos statistiques sur {games}</translation>
    </message>
    <message>
        <source>Nothing stands out yet. Advice needs a clear pattern in {count} games or more.</source>
        <translation>Rien ne ressort pour l’instant. Un conseil demande une tendance nette sur au moins {count} parties.</translation>
    </message>
    <message>
        <source>Remove {name} from the library?

The games that you have opened or reviewed move to My Games. The others are gone, until you import or fetch them again.</source>
        <translation>Retirer {name} de la bibliothèque&#xa0;?

Les parties que vous avez ouvertes ou qui ont un bilan passent dans Mes parties. Les autres disparaissent, jusqu’à ce que vous les importiez ou les récupériez de nouveau.</translation>
    </message>
    <message>
        <source>Removing {name}</source>
        <translation>Retrait de {name}</translation>
    </message>
    <message>
        <source>Removed {name}</source>
        <translation>Collection retirée&#xa0;: {name}</translation>
    </message>
    <message numerus="yes">
        <source>{count} moves</source>
        <translation>
            <numerusform>{count} coup</numerusform>
            <numerusform>{count} coups</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. Games are kept in {name} beside it.</source>
        <translation>{cause}. Les parties sont conservées à côté, dans {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} games are not stored</source>
        <translation>
            <numerusform>{count} partie n’est pas enregistrée</numerusform>
            <numerusform>{count} parties ne sont pas enregistrées</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. What is not stored is lost if you quit now.</source>
        <translation>{cause}. Ce qui n’est pas enregistré sera perdu si vous quittez maintenant.</translation>
    </message>
    <message>
        <source>{cause}. Nothing is lost while this window is open, and it keeps trying.</source>
        <translation>{cause}. Rien n’est perdu tant que cette fenêtre reste ouverte, et chessapp continue d’essayer.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>Reviewing in the background: {count:,} to go</source>
        <translation>Bilans en arrière-plan&#xa0;: encore {count:,}</translation>
    </message>
    <message>
        <source>Reviews are paused: {count:,} to go</source>
        <translation>Bilans en pause&#xa0;: encore {count:,}</translation>
    </message>
    <message>
        <source>Deleted {games}</source>
        <translation>{games} {games:p=supprimées;supprimée}</translation>
    </message>
    <message>
        <source>Brought back {games}</source>
        <translation>{games} {games:p=restaurées;restaurée}</translation>
    </message>
    <message>
        <source>Exporting to {name}</source>
        <translation>Exportation vers {name}</translation>
    </message>
    <message>
        <source>Exported {games}. Damaged, and left out: {left}</source>
        <translation>{games} {games:p=exportées;exportée}. Endommagées et omises&#xa0;: {left}</translation>
    </message>
    <message>
        <source>Exported {games}</source>
        <translation>{games} {games:p=exportées;exportée}</translation>
    </message>
    <message>
        <source>Wait for this to end, or cancel it: {work}</source>
        <translation>Attendez la fin de cette tâche, ou annulez-la&#xa0;: {work}</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <translation>Êtes-vous {name}&#xa0;?</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Je suis {name}</translation>
    </message>
    <message>
        <source>Games of {name}</source>
        <translation>Parties de {name}</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>Comment on {move}</source>
        <translation>Commenter {move}</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} s</translation>
    </message>
    <message>
        <source>Type a move, such as {move} or g1f3</source>
        <translation>Saisissez un coup, comme {move} ou g1f3</translation>
    </message>
    <message>
        <source>The variation {move} is now the main line.</source>
        <translation>La variante {move} est maintenant la ligne principale.</translation>
    </message>
    <message>
        <source>Deleted from {move}</source>
        <translation>Coups supprimés à partir de {move}</translation>
    </message>
    <message>
        <source>{result}  By the arbiter</source>
        <translation>{result}  Décision de l’arbitre</translation>
    </message>
    <message>
        <source>A tag&apos;s name has only letters, digits and _, unlike “{name}”</source>
        <translation>Un nom de balise ne contient que des lettres, des chiffres et _, contrairement à «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>The game already has a tag {name}</source>
        <translation>La partie a déjà une balise {name}</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>“{text}” is not an address. One looks like 192.168.1.20:{port}</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une adresse. En voici un exemple&#xa0;: 192.168.1.20:{port}</translation>
    </message>
    <message>
        <source>Check that chessapp is allowed in System Settings ▸ Privacy &amp; Security ▸ Local Network</source>
        <translation>Vérifiez que chessapp est autorisé dans Réglages Système ▸ Confidentialité et sécurité ▸ Réseau local</translation>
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
        <translation>Impossible d’héberger une partie. {reason}</translation>
    </message>
    <message>
        <source>Shown to the other player</source>
        <translation>Visible par l’autre joueur</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Is the game not in their list? {hint}</source>
        <translation>La partie n’est pas dans sa liste&#xa0;? {hint}</translation>
    </message>
    <message>
        <source>Address: {addresses}</source>
        <translation>Adresse&#xa0;: {addresses}</translation>
    </message>
    <message>
        <source>Enter the {count} letters and digits that the host is shown</source>
        <translation>Saisissez les {count} lettres et chiffres affichés chez l’hôte</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Connexion à {address}…</translation>
    </message>
    <message>
        <source>Connected to {name}</source>
        <translation>Connexion établie avec {name:le}</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name:Le} {name:p=ont;a} quitté la partie</translation>
    </message>
    <message>
        <source>Nobody can connect to {address}. {reason}. The game is kept.</source>
        <translation>Personne ne peut se connecter à {address}. {reason}. La partie est conservée.</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>En attente {name:p=;de }{name:de}</translation>
    </message>
    <message>
        <source>{name} has left the game</source>
        <translation>{name:Le} {name:p=ont;a} quitté la partie</translation>
    </message>
    <message>
        <source>{name} closed chessapp</source>
        <translation>{name:Le} {name:p=ont;a} fermé chessapp</translation>
    </message>
    <message>
        <source>Connection to {name} lost</source>
        <translation>Connexion perdue avec {name:le}</translation>
    </message>
    <message numerus="yes">
        <source>The game resumes by itself. After {count} seconds you can claim the win</source>
        <translation>
            <numerusform>La partie reprendra d’elle-même. Après {count} seconde, vous pourrez réclamer le gain</numerusform>
            <numerusform>La partie reprendra d’elle-même. Après {count} secondes, vous pourrez réclamer le gain</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is no longer connected. Host or join a new game from the Game menu</source>
        <translation>{name:Le} {name:p=ne sont;n’est} plus en ligne. Hébergez ou rejoignez une nouvelle partie depuis le menu Partie</translation>
    </message>
    <message>
        <source>No game can be hosted at {address}. {reason}</source>
        <translation>Impossible d’héberger une partie à l’adresse {address}. {reason}</translation>
    </message>
    <message>
        <source>Trying {address}</source>
        <translation>Essai de connexion à {address}</translation>
    </message>
    <message>
        <source>The game could not be joined. {reason}</source>
        <translation>Impossible de rejoindre la partie. {reason}</translation>
    </message>
</context>
<context>
    <name>new game</name>
    <message>
        <source>Rating: {rating}</source>
        <translation>Classement&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>{side}&apos;s name</source>
        <translation>Nom {side:de}</translation>
    </message>
    <message>
        <source>{side}&apos;s handicap</source>
        <translation>Handicap {side:de}</translation>
    </message>
    <message numerus="yes">
        <source>A match of {count} games</source>
        <translation>
            <numerusform>Un match en {count} partie</numerusform>
            <numerusform>Un match en {count} parties</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}&apos;s player</source>
        <translation>Joueur {side:de}</translation>
    </message>
</context>
<context>
    <name>notation</name>
    <message>
        <source>{text} is ambiguous: more than one {piece} can go there ({origins})</source>
        <translation>{text} est ambigu&#xa0;: plusieurs {piece:pl} peuvent y aller ({origins})</translation>
    </message>
    <message>
        <source>{text!r} is not a move</source>
        <translation>{text!r} n’est pas un coup</translation>
    </message>
    <message>
        <source>No piece has the letter {letter}</source>
        <translation>Aucune pièce n’a la lettre {letter}</translation>
    </message>
    <message>
        <source>No {piece} can move to {square}</source>
        <translation>{piece:f=Aucune;Aucun} {piece} ne peut aller en {square}</translation>
    </message>
    <message>
        <source>{text} is ambiguous: it could be {moves}</source>
        <translation>{text} est ambigu. Coups possibles&#xa0;: {moves}</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>No handicap</source>
        <translation>Sans handicap</translation>
    </message>
    <message>
        <source>Without a pawn (pawn odds)</source>
        <translation>Avec un pion de moins</translation>
    </message>
    <message>
        <source>Without a knight (knight odds)</source>
        <translation>Avec un cavalier de moins</translation>
    </message>
    <message>
        <source>Without a rook (rook odds)</source>
        <translation>Avec une tour de moins</translation>
    </message>
    <message>
        <source>Without the queen (queen odds)</source>
        <translation>Sans la dame</translation>
    </message>
    <message>
        <source>With half the time (time odds)</source>
        <translation>Avec la moitié du temps</translation>
    </message>
    <message>
        <source>With a fifth of the time (time odds)</source>
        <translation>Avec un cinquième du temps</translation>
    </message>
</context>
<context>
    <name>online</name>
    <message>
        <source>{site} did not give the games of {months}. Try again later</source>
        <translation>{site} n’a pas fourni les parties de ces mois&#xa0;: {months}. Réessayez plus tard</translation>
    </message>
    <message>
        <source>{site} has no player called {name}</source>
        <translation>{site} n’a aucun joueur nommé {name}</translation>
    </message>
    <message>
        <source>The reply from {site} was cut off, or is not a list of games</source>
        <translation>La réponse de {site} est tronquée, ou n’est pas une liste de parties</translation>
    </message>
    <message>
        <source>{site} is getting too many requests. Try again later</source>
        <translation>{site} reçoit trop de requêtes. Réessayez plus tard</translation>
    </message>
    <message>
        <source>The connection to {site} failed: {cause}</source>
        <translation>La connexion à {site} a échoué&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{site} answered with error {status}. Try again later</source>
        <translation>{site} a répondu par l’erreur {status}. Réessayez plus tard</translation>
    </message>
    <message>
        <source>A reply from {site} is larger than the limit of {size} MB</source>
        <translation>Une réponse de {site} dépasse la limite de {size} Mo</translation>
    </message>
</context>
<context>
    <name>openings</name>
    <message>
        <source>Advance Variation</source>
        <translation>Variante d&apos;avance</translation>
    </message>
    <message>
        <source>Agincourt Defense</source>
        <translation>Défense d&apos;Azincourt</translation>
    </message>
    <message>
        <source>Alapin Variation</source>
        <translation>Variante Alapine</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Contre-gambit Albin</translation>
    </message>
    <message>
        <source>Alekhine Defense</source>
        <translation>Défense Alekhine</translation>
    </message>
    <message>
        <source>Alekhine Variation</source>
        <translation>Variante Alekhine</translation>
    </message>
    <message>
        <source>Amar Opening</source>
        <translation>Ouverture Amar</translation>
    </message>
    <message>
        <source>Amazon Attack</source>
        <translation>Attaque de l&apos;Amazone</translation>
    </message>
    <message>
        <source>Amsterdam Attack</source>
        <translation>Attaque d&apos;Amsterdam</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Opening</source>
        <translation>Ouverture Anderssen</translation>
    </message>
    <message>
        <source>Anglo-Indian Defense</source>
        <translation>Défense anglo-indienne</translation>
    </message>
    <message>
        <source>Anglo-Slav Variation</source>
        <translation>Variante anglo-slave</translation>
    </message>
    <message>
        <source>Australian Defense</source>
        <translation>Défense australienne</translation>
    </message>
    <message>
        <source>Austrian Attack</source>
        <translation>Attaque autrichienne</translation>
    </message>
    <message>
        <source>Averbakh Variation</source>
        <translation>Variante Averbakh</translation>
    </message>
    <message>
        <source>Barnes Defense</source>
        <translation>Défense Barnes</translation>
    </message>
    <message>
        <source>Barnes Opening</source>
        <translation>Ouverture Barnes</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Gambit Benko</translation>
    </message>
    <message>
        <source>Benko Gambit Accepted</source>
        <translation>Gambit Benko accepté</translation>
    </message>
    <message>
        <source>Benko Gambit Declined</source>
        <translation>Gambit Benko refusé</translation>
    </message>
    <message>
        <source>Benoni Defense</source>
        <translation>Défense Benoni</translation>
    </message>
    <message>
        <source>Berlin Defense</source>
        <translation>Défense berlinoise</translation>
    </message>
    <message>
        <source>Bird Opening</source>
        <translation>Ouverture Bird</translation>
    </message>
    <message>
        <source>Bishop&apos;s Gambit</source>
        <translation>Gambit du fou</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Début du fou</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit</source>
        <translation>Gambit Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Accepted</source>
        <translation>Gambit Blackmar-Diemer accepté</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Declined</source>
        <translation>Gambit Blackmar-Diemer refusé</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit</source>
        <translation>Contre-gambit Blumenfeld</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit Accepted</source>
        <translation>Contre-gambit Blumenfeld accepté</translation>
    </message>
    <message>
        <source>Bogo-Indian Defense</source>
        <translation>Défense Bogo-indienne</translation>
    </message>
    <message>
        <source>Bogoljubow Defense</source>
        <translation>Défense Bogolioubov</translation>
    </message>
    <message>
        <source>Bogoljubow Variation</source>
        <translation>Variante Bogolioubov</translation>
    </message>
    <message>
        <source>Bongcloud Attack</source>
        <translation>Attaque Bongcloud</translation>
    </message>
    <message>
        <source>Borg Defense</source>
        <translation>Défense Borg</translation>
    </message>
    <message>
        <source>Botvinnik Variation</source>
        <translation>Variante Botvinnik</translation>
    </message>
    <message>
        <source>Budapest Defense</source>
        <translation>Gambit de Budapest</translation>
    </message>
    <message>
        <source>Canard Opening</source>
        <translation>Ouverture du canard</translation>
    </message>
    <message>
        <source>Capablanca Variation</source>
        <translation>Variante Capablanca</translation>
    </message>
    <message>
        <source>Caro-Kann Defense</source>
        <translation>Défense Caro-Kann</translation>
    </message>
    <message>
        <source>Carr Defense</source>
        <translation>Défense Carr</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Ouverture catalane</translation>
    </message>
    <message>
        <source>Center Game</source>
        <translation>Partie du centre</translation>
    </message>
    <message>
        <source>Center Game Accepted</source>
        <translation>Partie du centre acceptée</translation>
    </message>
    <message>
        <source>Central Variation</source>
        <translation>Variante centrale</translation>
    </message>
    <message>
        <source>Chigorin Defense</source>
        <translation>Défense Tchigorine</translation>
    </message>
    <message>
        <source>Chigorin Variation</source>
        <translation>Variante Tchigorine</translation>
    </message>
    <message>
        <source>Classical Attack</source>
        <translation>Attaque classique</translation>
    </message>
    <message>
        <source>Classical Defense</source>
        <translation>Défense classique</translation>
    </message>
    <message>
        <source>Classical Variation</source>
        <translation>Variante classique</translation>
    </message>
    <message>
        <source>Clemenz Opening</source>
        <translation>Ouverture Clemenz</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Variante fermée</translation>
    </message>
    <message>
        <source>Closed Variation</source>
        <translation>Variante fermée</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Système Colle</translation>
    </message>
    <message>
        <source>Czech Defense</source>
        <translation>Défense tchèque</translation>
    </message>
    <message>
        <source>Czech Variation</source>
        <translation>Variante tchèque</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Gambit danois</translation>
    </message>
    <message>
        <source>Danish Gambit Accepted</source>
        <translation>Gambit danois accepté</translation>
    </message>
    <message>
        <source>Danish Gambit Declined</source>
        <translation>Gambit danois refusé</translation>
    </message>
    <message>
        <source>Dragon Variation</source>
        <translation>Variante du dragon</translation>
    </message>
    <message>
        <source>Dresden Opening</source>
        <translation>Ouverture de Dresde</translation>
    </message>
    <message>
        <source>Duras Gambit</source>
        <translation>Gambit Duras</translation>
    </message>
    <message>
        <source>Dutch Defense</source>
        <translation>Défense hollandaise</translation>
    </message>
    <message>
        <source>Döry Defense</source>
        <translation>Défense Döry</translation>
    </message>
    <message>
        <source>East Indian Defense</source>
        <translation>Défense indienne orientale</translation>
    </message>
    <message>
        <source>Elephant Gambit</source>
        <translation>Gambit de l&apos;éléphant</translation>
    </message>
    <message>
        <source>English Defense</source>
        <translation>Défense anglaise</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Ouverture anglaise</translation>
    </message>
    <message>
        <source>English Orangutan</source>
        <translation>Orang-outan anglais</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Gambit Englund</translation>
    </message>
    <message>
        <source>Englund Gambit Declined</source>
        <translation>Gambit Englund refusé</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Gambit Evans</translation>
    </message>
    <message>
        <source>Evans Gambit Declined</source>
        <translation>Gambit Evans refusé</translation>
    </message>
    <message>
        <source>Exchange Variation</source>
        <translation>Variante d&apos;échange</translation>
    </message>
    <message>
        <source>Falkbeer Countergambit</source>
        <translation>Contre-gambit Falkbeer</translation>
    </message>
    <message>
        <source>Fianchetto Defense</source>
        <translation>Défense du fianchetto</translation>
    </message>
    <message>
        <source>Fianchetto Line</source>
        <translation>Ligne du fianchetto</translation>
    </message>
    <message>
        <source>Fianchetto Variation</source>
        <translation>Variante du fianchetto</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Partie des quatre cavaliers</translation>
    </message>
    <message>
        <source>Four Knights Variation</source>
        <translation>Variante des quatre cavaliers</translation>
    </message>
    <message>
        <source>Four Pawns Attack</source>
        <translation>Attaque des quatre pions</translation>
    </message>
    <message>
        <source>French Defense</source>
        <translation>Défense française</translation>
    </message>
    <message>
        <source>Fried Fox Defense</source>
        <translation>Défense Fried Fox</translation>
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
        <translation>Ouverture globale</translation>
    </message>
    <message>
        <source>Goldsmith Defense</source>
        <translation>Défense Goldsmith</translation>
    </message>
    <message>
        <source>Greco Gambit</source>
        <translation>Gambit Greco</translation>
    </message>
    <message>
        <source>Grob Opening</source>
        <translation>Ouverture Grob</translation>
    </message>
    <message>
        <source>Grünfeld Defense</source>
        <translation>Défense Grünfeld</translation>
    </message>
    <message>
        <source>Gunderam Defense</source>
        <translation>Défense Gunderam</translation>
    </message>
    <message>
        <source>Hippopotamus Defense</source>
        <translation>Défense hippopotame</translation>
    </message>
    <message>
        <source>Horwitz Defense</source>
        <translation>Défense Horwitz</translation>
    </message>
    <message>
        <source>Hungarian Opening</source>
        <translation>Ouverture hongroise</translation>
    </message>
    <message>
        <source>Indian Defense</source>
        <translation>Défense indienne</translation>
    </message>
    <message>
        <source>Irish Gambit</source>
        <translation>Gambit irlandais</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Partie italienne</translation>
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
        <translation>Défense kangourou</translation>
    </message>
    <message>
        <source>Kasparov-Petrosian Variation</source>
        <translation>Variante Kasparov-Petrossian</translation>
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
        <translation>Gambit Kieseritzky</translation>
    </message>
    <message>
        <source>King&apos;s English Variation</source>
        <translation>Sicilienne inversée</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambit du roi</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Accepted</source>
        <translation>Gambit du roi accepté</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Declined</source>
        <translation>Gambit du roi refusé</translation>
    </message>
    <message>
        <source>King&apos;s Indian Attack</source>
        <translation>Attaque est-indienne</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defense</source>
        <translation>Défense est-indienne</translation>
    </message>
    <message>
        <source>King&apos;s Knight Opening</source>
        <translation>Ouverture du cavalier roi</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Game</source>
        <translation>Partie du pion roi</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Line</source>
        <translation>Ligne du pion roi</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Ouverture du pion roi</translation>
    </message>
    <message>
        <source>Kádas Opening</source>
        <translation>Ouverture Kádas</translation>
    </message>
    <message>
        <source>Lasker Simul Special</source>
        <translation>Spéciale de Lasker en simultanée</translation>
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
        <translation>Gambit letton</translation>
    </message>
    <message>
        <source>Latvian Gambit Accepted</source>
        <translation>Gambit letton accepté</translation>
    </message>
    <message>
        <source>Lemming Defense</source>
        <translation>Défense du lemming</translation>
    </message>
    <message>
        <source>Leningrad Variation</source>
        <translation>Variante de Leningrad</translation>
    </message>
    <message>
        <source>Lion Defense</source>
        <translation>Défense du lion</translation>
    </message>
    <message>
        <source>Lion Variation</source>
        <translation>Variante du lion</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Système de Londres</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>Ligne principale</translation>
    </message>
    <message>
        <source>Marienbad System</source>
        <translation>Système de Marienbad</translation>
    </message>
    <message>
        <source>Marshall Attack</source>
        <translation>Attaque Marshall</translation>
    </message>
    <message>
        <source>Marshall Gambit</source>
        <translation>Gambit Marshall</translation>
    </message>
    <message>
        <source>Maróczy Bind</source>
        <translation>Étau de Maróczy</translation>
    </message>
    <message>
        <source>McCutcheon Variation</source>
        <translation>Variante MacCutcheon</translation>
    </message>
    <message>
        <source>Meran Variation</source>
        <translation>Variante de Méran</translation>
    </message>
    <message>
        <source>Mexican Defense</source>
        <translation>Défense mexicaine</translation>
    </message>
    <message>
        <source>Mieses Opening</source>
        <translation>Ouverture Mieses</translation>
    </message>
    <message>
        <source>Mikenas Defense</source>
        <translation>Défense Mikenas</translation>
    </message>
    <message>
        <source>Modern Attack</source>
        <translation>Attaque moderne</translation>
    </message>
    <message>
        <source>Modern Defense</source>
        <translation>Défense moderne</translation>
    </message>
    <message>
        <source>Modern Line</source>
        <translation>Ligne moderne</translation>
    </message>
    <message>
        <source>Modern Steinitz Defense</source>
        <translation>Défense Steinitz moderne</translation>
    </message>
    <message>
        <source>Modern Variation</source>
        <translation>Variante moderne</translation>
    </message>
    <message>
        <source>Montevideo Defense</source>
        <translation>Défense de Montevideo</translation>
    </message>
    <message>
        <source>Morphy Defense</source>
        <translation>Défense Morphy</translation>
    </message>
    <message>
        <source>Najdorf Variation</source>
        <translation>Variante Najdorf</translation>
    </message>
    <message>
        <source>Neo-Grünfeld Defense</source>
        <translation>Défense néo-Grünfeld</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defense</source>
        <translation>Défense nimzo-indienne</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Attaque Nimzo-Larsen</translation>
    </message>
    <message>
        <source>Nimzowitsch Defense</source>
        <translation>Défense Nimzowitsch</translation>
    </message>
    <message>
        <source>Nimzowitsch Variation</source>
        <translation>Variante Nimzowitsch</translation>
    </message>
    <message>
        <source>Normal Variation</source>
        <translation>Variante normale</translation>
    </message>
    <message>
        <source>Nyezhmetdinov-Rossolimo Attack</source>
        <translation>Attaque Nejmetdinov-Rossolimo</translation>
    </message>
    <message>
        <source>O&apos;Kelly Variation</source>
        <translation>Variante O&apos;Kelly</translation>
    </message>
    <message>
        <source>Old Indian Defense</source>
        <translation>Défense vieille-indienne</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Variante ouverte</translation>
    </message>
    <message>
        <source>Open Defense</source>
        <translation>Défense ouverte</translation>
    </message>
    <message>
        <source>Orthodox Defense</source>
        <translation>Défense orthodoxe</translation>
    </message>
    <message>
        <source>Orthodox Variation</source>
        <translation>Variante orthodoxe</translation>
    </message>
    <message>
        <source>Owen Defense</source>
        <translation>Défense Owen</translation>
    </message>
    <message>
        <source>Paleface Attack</source>
        <translation>Attaque du visage pâle</translation>
    </message>
    <message>
        <source>Panov Attack</source>
        <translation>Attaque Panov</translation>
    </message>
    <message>
        <source>Paulsen Variation</source>
        <translation>Variante Paulsen</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defense</source>
        <translation>Défense russe</translation>
    </message>
    <message>
        <source>Philidor Defense</source>
        <translation>Défense Philidor</translation>
    </message>
    <message>
        <source>Pirc Defense</source>
        <translation>Défense Pirc</translation>
    </message>
    <message>
        <source>Poisoned Pawn Variation</source>
        <translation>Variante du pion empoisonné</translation>
    </message>
    <message>
        <source>Polerio Defense</source>
        <translation>Défense Polerio</translation>
    </message>
    <message>
        <source>Polish Defense</source>
        <translation>Défense polonaise</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Ouverture polonaise</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Début Ponziani</translation>
    </message>
    <message>
        <source>Portuguese Gambit</source>
        <translation>Gambit portugais</translation>
    </message>
    <message>
        <source>Portuguese Opening</source>
        <translation>Ouverture portugaise</translation>
    </message>
    <message>
        <source>Positional Variation</source>
        <translation>Variante positionnelle</translation>
    </message>
    <message>
        <source>Pseudo Queen&apos;s Indian Defense</source>
        <translation>Défense pseudo-ouest-indienne</translation>
    </message>
    <message>
        <source>Pterodactyl Defense</source>
        <translation>Défense du ptérodactyle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambit dame</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambit dame accepté</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambit dame refusé</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Accelerated</source>
        <translation>Ouest-indienne accélérée</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defense</source>
        <translation>Défense ouest-indienne</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Pion dame</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Game</source>
        <translation>Partie du pion dame</translation>
    </message>
    <message>
        <source>Quiet Variation</source>
        <translation>Variante tranquille</translation>
    </message>
    <message>
        <source>Rapport-Jobava System</source>
        <translation>Système Rapport-Jobava</translation>
    </message>
    <message>
        <source>Rat Defense</source>
        <translation>Défense du rat</translation>
    </message>
    <message>
        <source>Retreat Variation</source>
        <translation>Variante de la retraite</translation>
    </message>
    <message>
        <source>Richter-Rauzer Variation</source>
        <translation>Variante Richter-Rauzer</translation>
    </message>
    <message>
        <source>Richter-Veresov Attack</source>
        <translation>Attaque Richter-Veressov</translation>
    </message>
    <message>
        <source>Robatsch Defense</source>
        <translation>Défense Robatsch</translation>
    </message>
    <message>
        <source>Rubinstein Opening</source>
        <translation>Ouverture Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein System</source>
        <translation>Système Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein Variation</source>
        <translation>Variante Rubinstein</translation>
    </message>
    <message>
        <source>Russian Variation</source>
        <translation>Variante russe</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Partie espagnole</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Début Réti</translation>
    </message>
    <message>
        <source>Saragossa Opening</source>
        <translation>Ouverture de Saragosse</translation>
    </message>
    <message>
        <source>Scandinavian Defense</source>
        <translation>Défense scandinave</translation>
    </message>
    <message>
        <source>Scandinavian Variation</source>
        <translation>Variante scandinave</translation>
    </message>
    <message>
        <source>Scheveningen Variation</source>
        <translation>Variante de Scheveningue</translation>
    </message>
    <message>
        <source>Schliemann Defense</source>
        <translation>Défense Schliemann</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Gambit écossais</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Partie écossaise</translation>
    </message>
    <message>
        <source>Semi-Slav Defense</source>
        <translation>Défense semi-slave</translation>
    </message>
    <message>
        <source>Semi-Slav Defense Accepted</source>
        <translation>Défense semi-slave acceptée</translation>
    </message>
    <message>
        <source>Semi-Tarrasch Defense</source>
        <translation>Défense semi-Tarrasch</translation>
    </message>
    <message>
        <source>Sicilian Defense</source>
        <translation>Défense sicilienne</translation>
    </message>
    <message>
        <source>Slav Defense</source>
        <translation>Défense slave</translation>
    </message>
    <message>
        <source>Slav Indian</source>
        <translation>Slave indienne</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit Accepted</source>
        <translation>Gambit Morra accepté</translation>
    </message>
    <message>
        <source>Smyslov Variation</source>
        <translation>Variante Smyslov</translation>
    </message>
    <message>
        <source>Sodium Attack</source>
        <translation>Attaque sodium</translation>
    </message>
    <message>
        <source>Spanish Variation</source>
        <translation>Variante espagnole</translation>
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
        <translation>Défense Saint-Georges</translation>
    </message>
    <message>
        <source>St. Petersburg Variation</source>
        <translation>Variante de Saint-Pétersbourg</translation>
    </message>
    <message>
        <source>Stanley Variation</source>
        <translation>Variante Stanley</translation>
    </message>
    <message>
        <source>Staunton Gambit</source>
        <translation>Gambit Staunton</translation>
    </message>
    <message>
        <source>Steinitz Variation</source>
        <translation>Variante Steinitz</translation>
    </message>
    <message>
        <source>Stonewall Variation</source>
        <translation>Variante Stonewall</translation>
    </message>
    <message>
        <source>Symmetrical Variation</source>
        <translation>Variante symétrique</translation>
    </message>
    <message>
        <source>Sämisch Variation</source>
        <translation>Variante Sämisch</translation>
    </message>
    <message>
        <source>Taimanov Variation</source>
        <translation>Variante Taïmanov</translation>
    </message>
    <message>
        <source>Tarrasch Defense</source>
        <translation>Défense Tarrasch</translation>
    </message>
    <message>
        <source>Tarrasch Variation</source>
        <translation>Variante Tarrasch</translation>
    </message>
    <message>
        <source>Tartakower Variation</source>
        <translation>Variante Tartakover</translation>
    </message>
    <message>
        <source>Three Knights Opening</source>
        <translation>Partie des trois cavaliers</translation>
    </message>
    <message>
        <source>Three Knights Variation</source>
        <translation>Variante des trois cavaliers</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Attaque Torre</translation>
    </message>
    <message>
        <source>Traditional Variation</source>
        <translation>Variante traditionnelle</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Attaque Trompowsky</translation>
    </message>
    <message>
        <source>Two Knights Defense</source>
        <translation>Défense des deux cavaliers</translation>
    </message>
    <message>
        <source>Two Knights Variation</source>
        <translation>Variante des deux cavaliers</translation>
    </message>
    <message>
        <source>Valencia Opening</source>
        <translation>Ouverture de Valence</translation>
    </message>
    <message>
        <source>Van Geet Opening</source>
        <translation>Ouverture Van Geet</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs Opening</source>
        <translation>Ouverture Van&apos;t Kruijs</translation>
    </message>
    <message>
        <source>Vienna Gambit</source>
        <translation>Gambit viennois</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Partie viennoise</translation>
    </message>
    <message>
        <source>Vulture Defense</source>
        <translation>Défense du vautour</translation>
    </message>
    <message>
        <source>Wade Defense</source>
        <translation>Défense Wade</translation>
    </message>
    <message>
        <source>Ware Defense</source>
        <translation>Défense Ware</translation>
    </message>
    <message>
        <source>Ware Opening</source>
        <translation>Ouverture Ware</translation>
    </message>
    <message>
        <source>Winawer Variation</source>
        <translation>Variante Winawer</translation>
    </message>
    <message>
        <source>Wing Gambit</source>
        <translation>Gambit de l&apos;aile</translation>
    </message>
    <message>
        <source>Yugoslav Attack</source>
        <translation>Attaque yougoslave</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein System</source>
        <translation>Système Youssoupov-Rubinstein</translation>
    </message>
    <message>
        <source>Zaire Defense</source>
        <translation>Défense du Zaïre</translation>
    </message>
    <message>
        <source>Zilbermints Gambit</source>
        <translation>Gambit Zilbermints</translation>
    </message>
    <message>
        <source>Zukertort Defense</source>
        <translation>Défense Zukertort</translation>
    </message>
    <message>
        <source>Zukertort Opening</source>
        <translation>Début Zukertort</translation>
    </message>
    <message>
        <source>with Max Lange Defense</source>
        <translation>avec la défense Max Lange</translation>
    </message>
</context>
<context>
    <name>opponents</name>
    <message>
        <source>Gives pieces away, and often forgets to take yours</source>
        <translation>Donne ses pièces, et oublie souvent de prendre les vôtres</translation>
    </message>
    <message>
        <source>Likes to take things, and seldom sees your threats</source>
        <translation>Aime tout prendre, et voit rarement vos menaces</translation>
    </message>
    <message>
        <source>Attacks early, and leaves pieces unguarded</source>
        <translation>Attaque tôt, et laisse des pièces sans défense</translation>
    </message>
    <message>
        <source>Gets the pieces out, but still drops one now and then</source>
        <translation>Sort ses pièces, mais en perd encore une de temps en temps</translation>
    </message>
    <message>
        <source>Sees simple threats, and falls for forks and pins</source>
        <translation>Voit les menaces simples, mais pas les fourchettes ni les clouages</translation>
    </message>
    <message>
        <source>Plays sensible moves until the position gets sharp</source>
        <translation>Joue des coups sensés, tant que la position reste calme</translation>
    </message>
    <message>
        <source>Punishes loose pieces, but can be outplayed slowly</source>
        <translation>Punit les pièces non protégées, mais peut céder à la longue</translation>
    </message>
    <message>
        <source>Spots short combinations, and misses longer ones</source>
        <translation>Repère les combinaisons courtes, et manque les plus longues</translation>
    </message>
    <message>
        <source>Knows the openings and plays soundly, with the odd slip</source>
        <translation>Connaît les ouvertures et joue solidement, à quelques écarts près</translation>
    </message>
    <message>
        <source>Presses small advantages, and seldom lets one go</source>
        <translation>Exploite les petits avantages, et les lâche rarement</translation>
    </message>
    <message>
        <source>Sharp in tactics, and gives almost nothing away</source>
        <translation>Redoutable en tactique, ne concède presque rien</translation>
    </message>
    <message>
        <source>The engine at full strength: it plays as well as it can</source>
        <translation>Le moteur à pleine puissance&#xa0;: il joue de son mieux</translation>
    </message>
    <message>
        <source>Another chess program on this computer</source>
        <translation>Un autre programme d’échecs sur cet ordinateur</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
</context>
<context>
    <name>pgn</name>
    <message>
        <source>This is not PGN: it holds binary data</source>
        <translation>Ce n’est pas du PGN&#xa0;: il y a des données binaires</translation>
    </message>
    <message>
        <source>This is not PGN: its format is {name}</source>
        <translation>Ce n’est pas du PGN&#xa0;: le format est {name}</translation>
    </message>
    <message>
        <source>With small piece letters this could be the pawn or {other}</source>
        <translation>Avec des lettres de pièces en minuscules, ce peut être le pion ou {other}</translation>
    </message>
    <message>
        <source>The piece letters of this game ({letters}) do not show which piece {letter} is</source>
        <translation>Les lettres de pièces de cette partie ({letters}) n’indiquent pas quelle pièce est {letter}</translation>
    </message>
    <message>
        <source>A variation is never closed</source>
        <translation>Une variante n’est jamais fermée</translation>
    </message>
    <message>
        <source>This bracket closes no variation</source>
        <translation>Cette parenthèse ne ferme aucune variante</translation>
    </message>
    <message>
        <source>A side that is in check cannot pass</source>
        <translation>Un camp en échec ne peut pas passer son tour</translation>
    </message>
    <message>
        <source>A game may have at most {count} moves</source>
        <translation>Une partie compte au plus {count} coups</translation>
    </message>
    <message>
        <source>Black&apos;s move before this one is missing</source>
        <translation>Il manque le coup des Noirs avant celui-ci</translation>
    </message>
    <message>
        <source>A comment is never closed</source>
        <translation>Un commentaire n’est jamais fermé</translation>
    </message>
    <message>
        <source>The moves after &quot;;&quot; were kept as a comment, since that is what &quot;;&quot; begins</source>
        <translation>Les coups après «&#xa0;;&#xa0;» ont été gardés en commentaire, car «&#xa0;;&#xa0;» ouvre un commentaire</translation>
    </message>
    <message>
        <source>This is not a move</source>
        <translation>Ce n’est pas un coup</translation>
    </message>
    <message>
        <source>A comment is never opened</source>
        <translation>Un commentaire n’est jamais ouvert</translation>
    </message>
    <message>
        <source>Variations may be nested at most {depth} deep</source>
        <translation>Les variantes s’imbriquent sur {depth} niveaux au plus</translation>
    </message>
    <message>
        <source>A variation comes before the first move</source>
        <translation>Une variante précède le premier coup</translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation>Non lu&#xa0;: {text}</translation>
    </message>
    <message>
        <source>A move follows the result</source>
        <translation>Un coup suit le résultat</translation>
    </message>
    <message>
        <source>Best move: {value}.</source>
        <translation>Meilleur coup&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>Avoid: {value}.</source>
        <translation>À éviter&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>Mate in {value}.</source>
        <translation>Mat en {value}.</translation>
    </message>
    <message>
        <source>Game {game}, line {line}</source>
        <translation>Partie {game}, ligne {line}</translation>
    </message>
    <message>
        <source>The Result tag says {tagged}, but the moves end with {written}</source>
        <translation>La balise Result indique {tagged}, mais les coups se terminent par {written}</translation>
    </message>
    <message>
        <source>The games that follow are in another encoding, and were not read</source>
        <translation>Les parties suivantes ont un autre encodage, et n’ont pas été lues</translation>
    </message>
    <message>
        <source>This is not PGN: it has neither tags nor moves</source>
        <translation>Ce n’est pas du PGN&#xa0;: il n’y a ni balises ni coups</translation>
    </message>
    <message>
        <source>Line {line}: this is not PGN, or one game is larger than {size} MB</source>
        <translation>Ligne {line}&#xa0;: ce n’est pas du PGN, ou une partie dépasse {size} Mo</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>La variante du jeu {name!r} n’est pas prise en charge</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>fox</source>
        <translation>renard</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>hibou</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ours</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lion</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>manchot</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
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
        <translation>R D T F C I</translation>
    </message>
    <message>
        <source>piece</source>
        <comment>a bishop or a knight</comment>
        <translation>pièce mineure | le: la pièce mineure | un: une pièce mineure | gain: une pièce mineure | ton: ta pièce mineure | pl: pièces mineures | depl: de pièces mineures | gender: f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi | le: le roi | un: un roi | gain: le roi | ton: ton roi | pl: rois | depl: de rois | gender: m</translation>
    </message>
    <message>
        <source>A king moves one square at a time</source>
        <translation>Le roi se déplace d’une seule case à la fois</translation>
    </message>
    <message>
        <source>A king moves one square, in any direction</source>
        <translation>Le roi se déplace d’une case, dans n’importe quelle direction</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame | le: la dame | un: une dame | gain: la dame | ton: ta dame | pl: dames | depl: de dames | gender: f</translation>
    </message>
    <message>
        <source>A queen moves along a rank, a file or a diagonal</source>
        <translation>La dame se déplace sur une rangée, une colonne ou une diagonale</translation>
    </message>
    <message>
        <source>A queen moves in any straight line: up, down, sideways or diagonally</source>
        <translation>La dame va en ligne droite&#xa0;: en avant, en arrière, sur le côté ou en diagonale</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>tour | le: la tour | un: une tour | gain: une tour | ton: ta tour | pl: tours | depl: de tours | gender: f</translation>
    </message>
    <message>
        <source>A rook moves along a rank or a file</source>
        <translation>La tour se déplace sur une rangée ou une colonne</translation>
    </message>
    <message>
        <source>A rook moves in a straight line: up, down or sideways</source>
        <translation>La tour va en ligne droite&#xa0;: en avant, en arrière ou sur le côté</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>fou | le: le fou | un: un fou | gain: un fou | ton: ton fou | pl: fous | depl: de fous | gender: m</translation>
    </message>
    <message>
        <source>A bishop moves along a diagonal</source>
        <translation>Le fou se déplace sur une diagonale</translation>
    </message>
    <message>
        <source>A bishop moves diagonally, so it keeps to squares of one colour</source>
        <translation>Le fou va en diagonale&#xa0;: il reste donc sur des cases de la même couleur</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavalier | le: le cavalier | un: un cavalier | gain: un cavalier | ton: ton cavalier | pl: cavaliers | depl: de cavaliers | gender: m</translation>
    </message>
    <message>
        <source>A knight jumps two squares one way and one to the side</source>
        <translation>Le cavalier saute de deux cases dans un sens, puis d’une sur le côté</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>impératrice | le: l’impératrice | un: une impératrice | gain: l’impératrice | ton: ton impératrice | pl: impératrices | depl: d’impératrices | gender: f</translation>
    </message>
    <message>
        <source>A chancellor moves as a rook or as a knight</source>
        <translation>L’impératrice se déplace comme une tour ou comme un cavalier</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pion | le: le pion | un: un pion | gain: un pion | ton: ton pion | pl: pions | depl: de pions | gender: m</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two on its first move</source>
        <translation>Le pion avance d’une case, ou de deux à son premier coup</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{engine} was stopped while it was loading</source>
        <translation>{engine} a été arrêté pendant son chargement</translation>
    </message>
    <message>
        <source>Undone: {edit}</source>
        <translation>Annulé&#xa0;: {edit}</translation>
    </message>
    <message>
        <source>Redone: {edit}</source>
        <translation>Rétabli&#xa0;: {edit}</translation>
    </message>
    <message>
        <source>Check! {side} to move</source>
        <translation>Échec&#xa0;! Trait {side:p=;à }{side:a}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>Trait {side:p=;à }{side:a}</translation>
    </message>
    <message>
        <source>{side} is checkmated</source>
        <translation>{side:Le} {side:p=sont;est} mat</translation>
    </message>
    <message>
        <source>Looking back. {status}</source>
        <translation>Position antérieure. {status}</translation>
    </message>
    <message>
        <source>Paused. {status}</source>
        <translation>En pause. {status}</translation>
    </message>
    <message>
        <source>{status}. {cause}: a draw can be claimed</source>
        <translation>{status}. {cause}&#xa0;: la nulle peut être réclamée</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} se charge…</translation>
    </message>
    <message>
        <source>{move} was a blunder</source>
        <translation>{move} était une gaffe</translation>
    </message>
    <message>
        <source>The coach missed that move. {reason}</source>
        <translation>L’entraîneur n’a pas pu examiner ce coup. {reason}</translation>
    </message>
    <message>
        <source>After game {number} of {length}</source>
        <translation>Après la partie {number} sur {length}</translation>
    </message>
    <message>
        <source>Game {number} of {length}</source>
        <translation>Partie {number} sur {length}</translation>
    </message>
    <message>
        <source>Does {name} resign?</source>
        <translation>{name:Le} {name:p=abandonnent;abandonne}&#xa0;?</translation>
    </message>
    <message>
        <source>{name} declined the draw</source>
        <translation>{name:Le} {name:p=ont;a} refusé la nulle</translation>
    </message>
    <message>
        <source>{name} declined the takeback</source>
        <translation>{name:Le} {name:p=ont;a} refusé la reprise du coup</translation>
    </message>
    <message>
        <source>{name} declined the rematch</source>
        <translation>{name:Le} {name:p=ont;a} refusé la revanche</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>En attente {name:p=;de }{name:de}</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name:Le} {name:p=proposent;propose} la nulle</translation>
    </message>
    <message>
        <source>{name} asks to take back a move</source>
        <translation>{name:Le} {name:p=demandent;demande} à reprendre un coup</translation>
    </message>
    <message>
        <source>{name} offers a rematch</source>
        <translation>{name:Le} {name:p=proposent;propose} une revanche</translation>
    </message>
    <message>
        <source>It is not over, and {name} can claim the win if you leave.</source>
        <translation>Elle n’est pas terminée, et {name:le} {name:p=pourront;pourra} réclamer le gain si vous partez.</translation>
    </message>
    <message>
        <source>{reason}. The game is kept.</source>
        <translation>{reason}. La partie est conservée.</translation>
    </message>
    <message>
        <source>Hint: move {piece} to {square} ({move})</source>
        <translation>Indice&#xa0;: jouez {piece} vers {square} ({move})</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>It is larger than the limit of {size} GB</source>
        <translation>Le fichier dépasse la limite de {size} Go</translation>
    </message>
    <message>
        <source>There are no puzzles of this kind.</source>
        <translation>Il n’y a pas de problème de ce type.</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Problèmes variés</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>You have done today&apos;s practice. Go on if you like.</source>
        <translation>L’entraînement du jour est fait. Continuez si vous le souhaitez.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} puzzles done.</source>
        <translation>
            <numerusform>Problème fait&#xa0;: {done} sur {count}.</numerusform>
            <numerusform>Problèmes faits&#xa0;: {done} sur {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed {times} {things} in your last game.</source>
        <translation>Vous avez manqué {times} fois {things:un} dans votre dernière partie.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {times} {things} in your last {count} games.</source>
        <translation>
            <numerusform>Vous avez manqué {times} fois {things:un} en {count} partie récente.</numerusform>
            <numerusform>Vous avez manqué {times} fois {things:un} dans vos {count} dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Review a game of yours, and its mistakes come here as cards.</source>
        <translation>Faites le bilan d’une de vos parties&#xa0;: ses erreurs arriveront ici sous forme de cartes.</translation>
    </message>
    <message numerus="yes">
        <source>1 mistake to practise. | {count} mistakes to practise.</source>
        <translation>
            <numerusform>{count} erreur à travailler.</numerusform>
            <numerusform>{count} erreurs à travailler.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been through all your cards.</source>
        <translation>Vous avez revu toutes vos cartes.</translation>
    </message>
    <message>
        <source>You have no cards yet.</source>
        <translation>Vous n’avez pas encore de cartes.</translation>
    </message>
    <message numerus="yes">
        <source>{tried} of {count} positions begun.</source>
        <translation>
            <numerusform>Position abordée&#xa0;: {tried} sur {count}.</numerusform>
            <numerusform>Positions abordées&#xa0;: {tried} sur {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all for now. Each position comes back in Today when it is due.</source>
        <translation>C’est tout pour l’instant. Chaque position reviendra dans Aujourd’hui le moment venu.</translation>
    </message>
    <message>
        <source>Exercise {number} of {count}.</source>
        <translation>Exercice {number} sur {count}.</translation>
    </message>
    <message>
        <source>{solved} of {count} solved at the first try.</source>
        <translation>Résolus du premier coup&#xa0;: {solved} sur {count}.</translation>
    </message>
    <message>
        <source>That was the last exercise of this file.</source>
        <translation>C’était le dernier exercice de ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>1 card is due. | {count} cards are due.</source>
        <translation>
            <numerusform>{count} carte à réviser.</numerusform>
            <numerusform>{count} cartes à réviser.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat, so it is not rated. You have seen all the others.</source>
        <translation>Déjà vu, ce problème ne compte pas pour le classement. Vous avez vu tous les autres.</translation>
    </message>
    <message>
        <source>Puzzle rated {rating}</source>
        <translation>Problème classé {rating}</translation>
    </message>
    <message>
        <source>This card comes back tomorrow.</source>
        <translation>Cette carte reviendra demain.</translation>
    </message>
    <message numerus="yes">
        <source>This card comes back in {count} days.</source>
        <translation>
            <numerusform>Cette carte reviendra dans {count} jour.</numerusform>
            <numerusform>Cette carte reviendra dans {count} jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat from your game {game}.</source>
        <translation>Une révision tirée de votre partie {game}.</translation>
    </message>
    <message>
        <source>A new position from your repertoire.</source>
        <translation>Une nouvelle position de votre répertoire.</translation>
    </message>
    <message>
        <source>A repeat from your repertoire.</source>
        <translation>Une révision de votre répertoire.</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message>
        <source>It has more than the limit of {count} million puzzles</source>
        <translation>Le fichier dépasse la limite de {count} millions de problèmes</translation>
    </message>
    <message>
        <source>It has no column {name}</source>
        <translation>Le fichier n’a pas de colonne {name}</translation>
    </message>
    <message>
        <source>It is not a table of puzzles. That has the columns {columns}</source>
        <translation>Ce n’est pas un tableau de problèmes. Il lui faudrait les colonnes {columns}</translation>
    </message>
    <message>
        <source>It holds no puzzles: no line has an id, a FEN, moves and a rating</source>
        <translation>Le fichier ne contient aucun problème&#xa0;: aucune ligne n’a un identifiant, une FEN, des coups et un classement</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>record {count}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>Importation de {name}</translation>
    </message>
    <message>
        <source>{name} cannot be imported.</source>
        <translation>Impossible d’importer {name}.</translation>
    </message>
    <message>
        <source>Puzzles imported: {count:,}.</source>
        <translation>Problèmes importés&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Lines that held no puzzle: {count:,}, the first of them line {line}.</source>
        <translation>Lignes inutilisables&#xa0;: {count:,}, à commencer par la ligne {line}.</translation>
    </message>
    <message>
        <source>{name} cannot be opened as puzzles.</source>
        <translation>Impossible d’ouvrir {name} comme fichier de problèmes.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a repertoire.</source>
        <translation>Impossible de lire {name} comme répertoire.</translation>
    </message>
    <message>
        <source>Game {number} has no solution to find.</source>
        <translation>La partie {number} n’a pas de solution à trouver.</translation>
    </message>
    <message>
        <source>Games left out: {count}</source>
        <translation>Parties omises&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>Lecture de {name}</translation>
    </message>
    <message numerus="yes">
        <source>1 puzzle | {count:,} puzzles</source>
        <translation>
            <numerusform>{count:,} problème</numerusform>
            <numerusform>{count:,} problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Votre classement&#xa0;: {rating}</translation>
    </message>
</context>
<context>
    <name>ratings</name>
    <message>
        <source>about {rating}</source>
        <translation>environ {rating}</translation>
    </message>
    <message>
        <source>Not rated: a guest has no rating</source>
        <translation>Non classée&#xa0;: un invité n’a pas de classement</translation>
    </message>
    <message>
        <source>Not rated: one side gives odds</source>
        <translation>Non classée&#xa0;: un camp joue avec un handicap</translation>
    </message>
    <message>
        <source>Not rated: it is not the usual start</source>
        <translation>Non classée&#xa0;: ce n’est pas la position initiale</translation>
    </message>
    <message>
        <source>Not rated: the opening was chosen</source>
        <translation>Non classée&#xa0;: l’ouverture était choisie</translation>
    </message>
    <message>
        <source>Not rated: there was a takeback</source>
        <translation>Non classée&#xa0;: un coup a été repris</translation>
    </message>
    <message>
        <source>Not rated: a hint was given</source>
        <translation>Non classée&#xa0;: un indice a été donné</translation>
    </message>
    <message>
        <source>Not rated: an engine was used in Study</source>
        <translation>Non classée&#xa0;: un moteur a servi dans Étude</translation>
    </message>
    <message>
        <source>Not rated: the game was edited</source>
        <translation>Non classée&#xa0;: la partie a été modifiée</translation>
    </message>
    <message>
        <source>Not rated: it was not played out</source>
        <translation>Non classée&#xa0;: elle n’a pas été jouée jusqu’au bout</translation>
    </message>
    <message>
        <source>Not rated: it is a copy of another game</source>
        <translation>Non classée&#xa0;: c’est la copie d’une autre partie</translation>
    </message>
    <message>
        <source>The rating could not be stored. {cause}</source>
        <translation>Le classement n’a pas pu être enregistré. {cause}</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>Partie classée</translation>
    </message>
    <message>
        <source>Your first rating: {rating}</source>
        <translation>Votre premier classement&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({gain})</source>
        <translation>Votre classement&#xa0;: {rating} ({gain})</translation>
    </message>
</context>
<context>
    <name>refusals</name>
    <message>
        <source>On {square} your king would be attacked by {attacker}. It may not move into check.</source>
        <translation>En {square}, votre roi serait attaqué par {attacker}. Il n’a pas le droit de se mettre en échec.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}, and that move does not save it. It is in check.</source>
        <translation>Votre roi est attaqué par {attacker}, et ce coup ne le sauve pas. Il est en échec.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}. You cannot castle out of check.</source>
        <translation>Votre roi est attaqué par {attacker}. On ne peut pas roquer quand on est en échec.</translation>
    </message>
    <message>
        <source>Your king would cross {square}, attacked by {attacker}. You cannot castle through check.</source>
        <translation>Votre roi traverserait la case {square}, attaquée par {attacker}. On ne peut pas roquer à travers un échec.</translation>
    </message>
    <message>
        <source>On {square} your king would be attacked by {attacker}. You cannot castle into check.</source>
        <translation>En {square}, votre roi serait attaqué par {attacker}. On ne peut pas se mettre en échec en roquant.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn</source>
        <translation>C’est {name:p=;à }{name:a} de jouer</translation>
    </message>
    <message>
        <source>{manner}. To castle it needs a rook</source>
        <translation>{manner}. Pour roquer, il lui faut une tour</translation>
    </message>
    <message>
        <source>A pawn takes the pawn beside it only right after that one&apos;s two-square step. That is en passant.</source>
        <translation>Un pion ne prend le pion voisin que si celui-ci vient d’avancer de deux cases. C’est la prise en passant.</translation>
    </message>
    <message>
        <source>{refusal}. It captures diagonally</source>
        <translation>{refusal}. Il prend en diagonale</translation>
    </message>
    <message>
        <source>If you took that pawn en passant, {attacker} would take your king.</source>
        <translation>Si vous preniez ce pion en passant, {attacker} {attacker:p=prendraient;prendrait} votre roi.</translation>
    </message>
    <message>
        <source>If the {piece} moved there, {attacker} would take your king. The {piece} is pinned.</source>
        <translation>Si {piece:le} allait là, {attacker} {attacker:p=prendraient;prendrait} votre roi. Votre {piece} est {piece:f=clouée;cloué}.</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>So say the evaluations that came with the game.</source>
        <translation>C’est ce qu’indiquent les évaluations fournies avec la partie.</translation>
    </message>
    <message>
        <source>{move} was better.</source>
        <translation>{move} était meilleur.</translation>
    </message>
    <message>
        <source>The ending was winning, and is now level.</source>
        <translation>La finale était gagnante, elle est maintenant égale.</translation>
    </message>
    <message>
        <source>The ending could be held, and is now losing.</source>
        <translation>La finale était tenable, elle est maintenant perdante.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry, with only {available} on the clock.</source>
        <translation>{move} a été joué en zeitnot, avec {available} à la pendule.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry: in {spent}, with {available} on the clock.</source>
        <translation>{move} a été joué trop vite&#xa0;: en {spent}, avec {available} à la pendule.</translation>
    </message>
    <message>
        <source>under a second</source>
        <translation>moins d’une seconde</translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} seconde</numerusform>
            <numerusform>{count} secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} minutes</source>
        <translation>
            <numerusform>{count} minute</numerusform>
            <numerusform>{count} minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>taking your time</source>
        <translation>prendre son temps</translation>
    </message>
    <message>
        <source>Look at every check and capture before you move.</source>
        <translation>Examinez chaque échec et chaque prise avant de jouer.</translation>
    </message>
    <message>
        <source>your clock</source>
        <translation>la gestion du temps</translation>
    </message>
    <message>
        <source>Play the easy moves sooner, and keep time for the end.</source>
        <translation>Jouez plus vite les coups faciles, et gardez du temps pour la fin.</translation>
    </message>
    <message>
        <source>loose pieces</source>
        <translation>les pièces en prise</translation>
    </message>
    <message>
        <source>Before you move, ask what can be taken.</source>
        <translation>Avant de jouer, demandez-vous ce qui peut être pris.</translation>
    </message>
    <message>
        <source>taking your chances</source>
        <translation>saisir les occasions</translation>
    </message>
    <message>
        <source>After each reply, look for checks and captures.</source>
        <translation>Après chaque réponse, cherchez les échecs et les prises.</translation>
    </message>
    <message>
        <source>seeing threats</source>
        <translation>voir les menaces</translation>
    </message>
    <message>
        <source>Ask what attacks two things after your move.</source>
        <translation>Demandez-vous si votre coup permet une attaque double.</translation>
    </message>
    <message>
        <source>king safety</source>
        <translation>la sécurité du roi</translation>
    </message>
    <message>
        <source>Before you move, look at every check against you.</source>
        <translation>Avant de jouer, examinez chaque échec possible contre vous.</translation>
    </message>
    <message>
        <source>attacking the king</source>
        <translation>l’attaque du roi</translation>
    </message>
    <message>
        <source>Try each check in your head, even one that gives material.</source>
        <translation>Essayez chaque échec de tête, même s’il sacrifie du matériel.</translation>
    </message>
    <message>
        <source>counting exchanges</source>
        <translation>le calcul des échanges</translation>
    </message>
    <message>
        <source>Play each run of captures to its end in your head.</source>
        <translation>Calculez chaque série de prises jusqu’au bout.</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>les finales</translation>
    </message>
    <message>
        <source>Bring the king forward, and watch every passed pawn.</source>
        <translation>Activez votre roi, et surveillez chaque pion passé.</translation>
    </message>
    <message>
        <source>choosing trades</source>
        <translation>le choix des échanges</translation>
    </message>
    <message>
        <source>Picture what is left on the board before you take.</source>
        <translation>Avant de prendre, imaginez ce qui restera sur l’échiquier.</translation>
    </message>
    <message>
        <source>active pieces</source>
        <translation>l’activité des pièces</translation>
    </message>
    <message>
        <source>Put them where a pawn cannot chase them.</source>
        <translation>Placez-les là où aucun pion ne peut les chasser.</translation>
    </message>
    <message>
        <source>mate</source>
        <translation>le mat | court: mat</translation>
    </message>
    <message>
        <source>a back-rank tactic</source>
        <translation>une combinaison sur la dernière rangée | de: d’une combinaison sur la dernière rangée | court: dernière rangée</translation>
    </message>
    <message>
        <source>a threat of mate</source>
        <translation>une menace de mat | de: d’une attaque de mat | court: menace de mat</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>le pat | court: pat</translation>
    </message>
    <message>
        <source>perpetual check</source>
        <translation>l’échec perpétuel | court: perpétuel</translation>
    </message>
    <message>
        <source>a free capture</source>
        <translation>une prise gratuite | de: d’une prise gratuite | court: pièce en prise</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>une fourchette | de: d’une fourchette | court: fourchette</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>un clouage | de: d’un clouage | court: clouage</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>une enfilade | de: d’une enfilade | court: enfilade</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>une attaque à la découverte | de: d’une attaque à la découverte | court: découverte</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>l’enfermement d’une pièce | de: d’enfermer une pièce | court: enfermement</translation>
    </message>
    <message>
        <source>a guard&apos;s removal</source>
        <translation>l’élimination d’un défenseur | de: d’éliminer un défenseur | court: défenseur ôté</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>une promotion | de: d’une promotion | court: promotion</translation>
    </message>
    <message>
        <source>a win of material</source>
        <translation>un gain de matériel | de: d’un gain de matériel | court: gain matériel</translation>
    </message>
    <message>
        <source>a strong threat</source>
        <translation>une forte menace | court: forte menace</translation>
    </message>
    <message>
        <source>a king attack</source>
        <translation>une attaque sur le roi | de: d’une attaque sur le roi | court: attaque du roi</translation>
    </message>
    <message>
        <source>a passed pawn</source>
        <translation>un pion passé | de: d’un pion passé | court: pion passé</translation>
    </message>
    <message>
        <source>a key trade</source>
        <translation>un échange clé | de: d’un échange clé | court: échange clé</translation>
    </message>
    <message>
        <source>an endgame idea</source>
        <translation>une idée de finale | court: idée de finale</translation>
    </message>
    <message>
        <source>weak pawns</source>
        <translation>des pions faibles | court: pions faibles</translation>
    </message>
    <message>
        <source>active play</source>
        <translation>un jeu actif | court: jeu actif</translation>
    </message>
    <message>
        <source>This lets {pieces} be driven away, with gain of time: {moves}.</source>
        <translation>Ce coup permet de chasser {pieces} avec gain de temps&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive {pieces} away, with gain of time: {moves}.</source>
        <translation>Ce coup manque l’occasion de chasser {pieces} avec gain de temps&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This only loses time: after {moves} {piece} is back where it was.</source>
        <translation>Ce coup ne fait que perdre du temps&#xa0;: après {moves}, {piece} est de retour sur sa case.</translation>
    </message>
    <message>
        <source>This lets a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Ce coup laisse entrer {piece:gain}&#xa0;: après {moves}, {piece:f=elle;il} attaque {targets}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Ce coup manque l’occasion d’infiltrer {piece:gain}&#xa0;: après {moves}, {piece:f=elle;il} attaque {targets}.</translation>
    </message>
    <message>
        <source>This allows an awkward pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Ce coup permet un clouage gênant&#xa0;: {moves} cloue {pinned} sur {behind}.</translation>
    </message>
    <message>
        <source>This misses a strong pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Ce coup laisse passer un fort clouage&#xa0;: {moves} cloue {pinned} sur {behind}.</translation>
    </message>
    <message>
        <source>This gives up ground in the centre: {moves} plants a pawn there.</source>
        <translation>Ce coup cède du terrain au centre&#xa0;: {moves} y installe un pion.</translation>
    </message>
    <message>
        <source>This misses the chance to gain ground in the centre with {moves}.</source>
        <translation>Ce coup manque l’occasion de gagner du terrain au centre par {moves}.</translation>
    </message>
    <message>
        <source>This lets a {piece} settle on {square}, where no pawn can drive it away: {moves}.</source>
        <translation>Ce coup laisse {piece:gain} s’installer en {square}, d’où aucun pion ne peut {piece:f=la;le} chasser&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses the outpost on {square}, where no pawn could drive a {piece} away: {moves}.</source>
        <translation>Ce coup néglige l’avant-poste en {square}, d’où aucun pion ne pourrait chasser {piece:gain}&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This allows a pawn break: {moves} strikes at {target}.</source>
        <translation>Ce coup permet une rupture&#xa0;: {moves} attaque {target}.</translation>
    </message>
    <message>
        <source>This misses a pawn break: {moves} strikes at {target}.</source>
        <translation>Ce coup laisse passer une rupture&#xa0;: {moves} attaque {target}.</translation>
    </message>
    <message>
        <source>This allows {moves}, which {better} would have prevented.</source>
        <translation>Ce coup permet {moves}, ce que {better} aurait empêché.</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>une case</translation>
    </message>
    <message>
        <source>two steps</source>
        <translation>deux cases</translation>
    </message>
    <message>
        <source>three steps</source>
        <translation>trois cases</translation>
    </message>
    <message>
        <source>This goes into a lost pawn ending: {moves} trades the last pieces.</source>
        <translation>Ce coup mène à une finale de pions perdue&#xa0;: {moves} échange les dernières pièces.</translation>
    </message>
    <message>
        <source>This misses a won pawn ending: {moves} trades the last pieces.</source>
        <translation>Ce coup laisse passer une finale de pions gagnée&#xa0;: {moves} échange les dernières pièces.</translation>
    </message>
    <message>
        <source>This goes into a bad pawn ending: {moves} trades the last pieces.</source>
        <translation>Ce coup mène à une mauvaise finale de pions&#xa0;: {moves} échange les dernières pièces.</translation>
    </message>
    <message>
        <source>This misses a good pawn ending: {moves} trades the last pieces.</source>
        <translation>Ce coup laisse passer une bonne finale de pions&#xa0;: {moves} échange les dernières pièces.</translation>
    </message>
    <message>
        <source>This goes into a pawn ending that is only level: {moves} trades the last pieces.</source>
        <translation>Ce coup mène à une finale de pions qui n’est qu’égale&#xa0;: {moves} échange les dernières pièces.</translation>
    </message>
    <message>
        <source>This misses a pawn ending that can be held: {moves} trades the last pieces.</source>
        <translation>Ce coup laisse passer une finale de pions tenable&#xa0;: {moves} échange les dernières pièces.</translation>
    </message>
    <message>
        <source>This allows a draw by stalemate: {moves}.</source>
        <translation>Ce coup permet la nulle par pat&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by stalemate: {moves}.</source>
        <translation>Ce coup laisse passer la nulle par pat&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by stalemate: {moves}.</source>
        <translation>Ce coup arrache la nulle par pat&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Ce coup cède l’opposition&#xa0;: après {moves}, le roi en {square} doit laisser passer l’autre.</translation>
    </message>
    <message>
        <source>This misses the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Ce coup manque l’occasion de prendre l’opposition&#xa0;: après {moves}, le roi en {square} doit laisser passer l’autre.</translation>
    </message>
    <message>
        <source>This lets the other king in: after {moves} it reaches the pawn on {square}.</source>
        <translation>Ce coup laisse entrer le roi adverse&#xa0;: après {moves}, il atteint le pion {square}.</translation>
    </message>
    <message>
        <source>This misses a way in for the king: after {moves} it reaches the pawn on {square}.</source>
        <translation>Ce coup manque l’occasion d’infiltrer le roi&#xa0;: après {moves}, il atteint le pion {square}.</translation>
    </message>
    <message>
        <source>This lets the other king come forward, with {moves}.</source>
        <translation>Ce coup laisse le roi adverse avancer, par {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to bring the king forward, with {moves}.</source>
        <translation>Ce coup manque l’occasion d’activer le roi, par {moves}.</translation>
    </message>
    <message>
        <source>This lets a passed pawn run: after {moves} it is {steps} from promoting.</source>
        <translation>Ce coup laisse filer un pion passé&#xa0;: après {moves}, il est à {steps} de la promotion.</translation>
    </message>
    <message>
        <source>This misses the chance to run with a passed pawn: after {moves} it is {steps} from promoting.</source>
        <translation>Ce coup manque l’occasion de pousser un pion passé&#xa0;: après {moves}, il est à {steps} de la promotion.</translation>
    </message>
    <message>
        <source>This gives the other side a passed pawn on {square}, after {moves}.</source>
        <translation>Ce coup donne à l’adversaire un pion passé en {square}, après {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a passed pawn on {square}, after {moves}.</source>
        <translation>Ce coup manque l’occasion de créer un pion passé en {square}, par {moves}.</translation>
    </message>
    <message>
        <source>This allows a draw by perpetual check: {moves}.</source>
        <translation>Ce coup permet la nulle par échec perpétuel&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by perpetual check: {moves}.</source>
        <translation>Ce coup laisse passer la nulle par échec perpétuel&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by perpetual check: {moves}.</source>
        <translation>Ce coup arrache la nulle par échec perpétuel&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king stuck in the middle: after {moves} it can no longer castle.</source>
        <translation>Ce coup laisse le roi bloqué au centre&#xa0;: après {moves}, il ne peut plus roquer.</translation>
    </message>
    <message>
        <source>This misses the chance to keep the other king in the middle: after {moves} it cannot castle.</source>
        <translation>Ce coup manque l’occasion de retenir le roi adverse au centre&#xa0;: après {moves}, il ne peut pas roquer.</translation>
    </message>
    <message>
        <source>This lets the other king get to safety with {moves}.</source>
        <translation>Ce coup laisse le roi adverse se mettre à l’abri par {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king in the middle, when it was time to castle.</source>
        <translation>Ce coup laisse le roi au centre, alors qu’il était temps de roquer.</translation>
    </message>
    <message>
        <source>This lets the king be driven into the open: {moves}.</source>
        <translation>Ce coup permet de chasser le roi de son abri&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive the king into the open: {moves}.</source>
        <translation>Ce coup manque l’occasion de chasser le roi de son abri&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This lets the king&apos;s shelter be broken open: after {moves} its pawn on {square} is gone.</source>
        <translation>Ce coup permet de démolir l’abri du roi&#xa0;: après {moves}, son pion {square} a disparu.</translation>
    </message>
    <message>
        <source>This misses the chance to open up the other king: after {moves} its pawn on {square} is gone.</source>
        <translation>Ce coup manque l’occasion d’exposer le roi adverse&#xa0;: après {moves}, son pion {square} a disparu.</translation>
    </message>
    <message>
        <source>This weakens the king: with the pawn gone from {square}, the attack comes with {moves}.</source>
        <translation>Ce coup affaiblit le roi&#xa0;: sans le pion en {square}, l’attaque arrive par {moves}.</translation>
    </message>
    <message>
        <source>This allows an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Ce coup permet une attaque sur le roi&#xa0;: après {moves}, la menace est {mate}.</translation>
    </message>
    <message>
        <source>This misses an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Ce coup laisse passer une attaque sur le roi&#xa0;: après {moves}, la menace est {mate}.</translation>
    </message>
    <message>
        <source>{move} pins {0} to {1}, and wins {spoils}</source>
        <translation>{move} cloue {0} sur {1}, et gagne {spoils}</translation>
    </message>
    <message>
        <source>{move} attacks {0}, which is pinned to {1}, and wins {spoils}</source>
        <translation>{move} attaque {0}, {0:f=clouée;cloué} sur {1}, et gagne {spoils}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {0} is pinned to {1}</source>
        <translation>{move} gagne {spoils}, car {0} est {0:f=clouée;cloué} sur {1}</translation>
    </message>
    <message>
        <source>{move} attacks {0} and wins {1} behind it</source>
        <translation>{move} attaque {0} et gagne {1}, derrière {0:f=elle;lui}</translation>
    </message>
    <message>
        <source>{move} attacks {0} with {1} behind it, and wins {spoils}</source>
        <translation>{move} attaque {0}, avec {1} derrière {0:f=elle;lui}, et gagne {spoils}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}</source>
        <translation>{move} démasque {0}, qui attaque {1}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}, and wins {spoils}</source>
        <translation>{move} démasque {0} contre {1}, et gagne {spoils}</translation>
    </message>
    <message>
        <source>This leaves {target} hanging: {moves} takes it.</source>
        <translation>Ce coup laisse {target} en prise&#xa0;: {moves} {target:f=la;le} capture.</translation>
    </message>
    <message>
        <source>This misses the chance to take {target}.</source>
        <translation>Ce coup manque l’occasion de prendre {target}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to take {target}.</source>
        <translation>Ce coup permet {first}, qui menace de prendre {target}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to take {target}.</source>
        <translation>Ce coup laisse passer {first}, qui menace de prendre {target}.</translation>
    </message>
    <message>
        <source>This takes {price}, but leaves {target} hanging: {moves} takes it.</source>
        <translation>Ce coup prend {price}, mais laisse {target} en prise&#xa0;: {moves} {target:f=la;le} capture.</translation>
    </message>
    <message>
        <source>This loses {spoils} after {moves}.</source>
        <translation>Ce coup perd {spoils} après {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}: {moves}.</source>
        <translation>Ce coup manque l’occasion de gagner {spoils}&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Ce coup permet {first}, qui menace de gagner {spoils} par {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Ce coup laisse passer {first}, qui menace de gagner {spoils} par {moves}.</translation>
    </message>
    <message>
        <source>This leaves {spoils} with more attackers than protectors, and {moves} wins it.</source>
        <translation>Ce coup laisse {spoils} avec plus d’attaquants que de défenseurs, et {moves} {spoils:p=les;f=la;le} gagne.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}, which has more attackers than protectors: {moves}.</source>
        <translation>Ce coup manque l’occasion de gagner {spoils}, qui {spoils:p=ont;a} plus d’attaquants que de défenseurs&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This lets a pawn promote: {moves}.</source>
        <translation>Ce coup permet la promotion d’un pion&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to promote a pawn: {moves}.</source>
        <translation>Ce coup manque l’occasion de promouvoir un pion&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Ce coup permet {first}, qui menace de promouvoir un pion par {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Ce coup laisse passer {first}, qui menace de promouvoir un pion par {moves}.</translation>
    </message>
    <message>
        <source>This forces {name}: {how}.</source>
        <translation>Ce coup force {name}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>a back-rank mate in one</source>
        <translation>un mat du couloir en un coup | de: d’un mat du couloir en un coup</translation>
    </message>
    <message numerus="yes">
        <source>a back-rank mate in {count}</source>
        <translation>
            <numerusform>un mat du couloir en {count} coup | de: d’un mat du couloir en {count} coup</numerusform>
            <numerusform>un mat du couloir en {count} coups | de: d’un mat du couloir en {count} coups</numerusform>
        </translation>
    </message>
    <message>
        <source>mate in one</source>
        <translation>un mat en un coup | de: d’un mat en un coup</translation>
    </message>
    <message numerus="yes">
        <source>mate in {count}</source>
        <translation>
            <numerusform>un mat en {count} coup | de: d’un mat en {count} coup</numerusform>
            <numerusform>un mat en {count} coups | de: d’un mat en {count} coups</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves} and so on</source>
        <translation>{moves} et ainsi de suite</translation>
    </message>
    <message>
        <source>This is stalemate, so the game is drawn.</source>
        <translation>C’est pat&#xa0;: la partie est nulle.</translation>
    </message>
    <message>
        <source>This allows {name}: {how}.</source>
        <translation>Ce coup permet {name}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This misses {name}: {how}.</source>
        <translation>Ce coup laisse passer {name}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens {name}: {how}.</source>
        <translation>Ce coup permet {first}, avec la menace {name:de}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens {name}: {how}.</source>
        <translation>Ce coup laisse passer {first}, avec la menace {name:de}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This lets {target} be taken: {moves}.</source>
        <translation>Ce coup permet de prendre {target}&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This passes up {moves}, which takes {target}.</source>
        <translation>Ce coup néglige {moves}, qui prend {target}.</translation>
    </message>
    <message>
        <source>This finds {name}: {how}.</source>
        <translation>Bien vu, {name}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>{moves} and then {move}</source>
        <translation>{moves} suivi de {move}</translation>
    </message>
    <message>
        <source>{piece} is pinned, so it cannot take.</source>
        <translation>{piece:Nom} est {piece:f=clouée;cloué}, et ne peut donc pas prendre.</translation>
    </message>
    <message>
        <source>{move} attacks {0} and {1}</source>
        <translation>{move} attaque {0} et {1}</translation>
    </message>
    <message>
        <source>after {move}, {0} is attacked and has no safe square</source>
        <translation>après {move}, {0} est {0:f=attaquée;attaqué} et n’a aucune case sûre</translation>
    </message>
    <message>
        <source>This lets a piece be trapped: {how}.</source>
        <translation>Ce coup permet d’enfermer une pièce&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This misses the chance to trap a piece: {how}.</source>
        <translation>Ce coup manque l’occasion d’enfermer une pièce&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to trap a piece: {how}.</source>
        <translation>Ce coup permet {first}, qui menace d’enfermer une pièce&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to trap a piece: {how}.</source>
        <translation>Ce coup laisse passer {first}, qui menace d’enfermer une pièce&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>This traps a piece: {how}.</source>
        <translation>Ce coup enferme une pièce&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>l’élimination d’un défenseur | de: d’éliminer un défenseur</translation>
    </message>
    <message>
        <source>{move} takes {0}, which guards {1}</source>
        <translation>{move} prend {0}, qui défend {1}</translation>
    </message>
    <message>
        <source>{move} draws {0} away from guarding {1}</source>
        <translation>{move} dévie {0}, qui défend {1}</translation>
    </message>
    <message>
        <source>{move} drives {0} away from guarding {1}</source>
        <translation>{move} chasse {0}, qui défend {1}</translation>
    </message>
    <message>
        <source>{move} threatens {mate}, and wins {spoils}</source>
        <translation>{move} menace {mate}, et gagne {spoils}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {reply} would allow {mate}</source>
        <translation>{move} gagne {spoils}, car {reply} permettrait {mate}</translation>
    </message>
    <message>
        <source>This allows a trade of {piece}s, which suits the side with more material: {moves}.</source>
        <translation>Ce coup permet un échange {piece:depl}, ce qui arrange le camp qui a plus de matériel&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to trade {piece}s while ahead in material: {moves}.</source>
        <translation>Ce coup manque l’occasion d’échanger les {piece:pl} avec du matériel en plus&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Ce coup cède la paire de fous&#xa0;: après {moves}, l’un d’eux est échangé contre un cavalier.</translation>
    </message>
    <message>
        <source>This misses the chance to win the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Ce coup manque l’occasion de gagner la paire de fous&#xa0;: après {moves}, un fou adverse est échangé contre un cavalier.</translation>
    </message>
    <message>
        <source>This spoils the pawns: after {moves} the {file}-pawns are doubled and isolated.</source>
        <translation>Ce coup abîme la structure&#xa0;: après {moves}, les pions de la colonne {file} sont doublés et isolés.</translation>
    </message>
    <message>
        <source>This misses {moves}, which leaves the other side doubled, isolated {file}-pawns.</source>
        <translation>Ce coup laisse passer {moves}, qui inflige à l’adversaire des pions doublés et isolés sur la colonne {file}.</translation>
    </message>
    <message>
        <source>This trade helps the other side: {moves} brings {piece} into play.</source>
        <translation>Cet échange aide l’adversaire&#xa0;: {moves} met {piece} en jeu.</translation>
    </message>
    <message>
        <source>This allows an unwelcome trade of {piece}s: {moves}.</source>
        <translation>Ce coup permet un échange {piece:depl} défavorable&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>This misses a welcome trade of {piece}s: {moves}.</source>
        <translation>Ce coup laisse passer un échange {piece:depl} favorable&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>{side} is winning</source>
        <translation>{side:Le} {side:p=ont;a} une position gagnante</translation>
    </message>
    <message>
        <source>{side} is clearly better</source>
        <translation>{side:Le} {side:p=ont;a} un net avantage</translation>
    </message>
    <message>
        <source>{side} is a little better</source>
        <translation>{side:Le} {side:p=ont;a} un léger avantage</translation>
    </message>
    <message>
        <source>The game is about even</source>
        <translation>La position est à peu près égale</translation>
    </message>
    <message>
        <source>Good find</source>
        <translation>Bien vu</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>{side} has given checkmate</source>
        <translation>{side:Le} {side:p=ont;a} fait mat</translation>
    </message>
    <message numerus="yes">
        <source>{side} can mate in {count}</source>
        <translation>
            <numerusform>{side:Le} {side:p=peuvent;peut} mater en {count} coup</numerusform>
            <numerusform>{side:Le} {side:p=peuvent;peut} mater en {count} coups</numerusform>
        </translation>
    </message>
    <message>
        <source>material</source>
        <translation>du matériel | gender: m</translation>
    </message>
    <message>
        <source>{taken} for {given}</source>
        <translation>{taken} contre {given}</translation>
    </message>
    <message>
        <source>a {piece}</source>
        <translation>{piece:gain}</translation>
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
            <numerusform>{count} gaffe</numerusform>
            <numerusform>{count} gaffes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 mistake | {count} mistakes</source>
        <translation>
            <numerusform>{count} erreur</numerusform>
            <numerusform>{count} erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 inaccuracy | {count} inaccuracies</source>
        <translation>
            <numerusform>{count} imprécision</numerusform>
            <numerusform>{count} imprécisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 good find | {count} good finds</source>
        <translation>
            <numerusform>{count} coup bien vu</numerusform>
            <numerusform>{count} coups bien vus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>You cannot castle: {piece} is in the way</source>
        <translation>Vous ne pouvez pas roquer&#xa0;: {piece} {piece:p=barrent;barre} le passage</translation>
    </message>
    <message>
        <source>You cannot castle out of check: {attacker} attacks your king</source>
        <translation>Vous ne pouvez pas roquer en étant en échec&#xa0;: {attacker} {attacker:p=attaquent;attaque} votre roi</translation>
    </message>
    <message>
        <source>You cannot castle through {square}: {attacker} attacks it</source>
        <translation>Vous ne pouvez pas roquer en passant par {square}&#xa0;: {attacker} {attacker:p=attaquent;attaque} cette case</translation>
    </message>
    <message>
        <source>You cannot castle into check: {attacker} would attack your king on {square}</source>
        <translation>Vous ne pouvez pas roquer&#xa0;: en {square}, {attacker} {attacker:p=mettraient;mettrait} votre roi en échec</translation>
    </message>
    <message>
        <source>You cannot castle: your king has moved</source>
        <translation>Vous ne pouvez pas roquer&#xa0;: votre roi a déjà bougé</translation>
    </message>
    <message>
        <source>You cannot castle: that rook has moved</source>
        <translation>Vous ne pouvez pas roquer&#xa0;: cette tour a déjà bougé</translation>
    </message>
    <message>
        <source>You cannot castle: that rook was captured</source>
        <translation>Vous ne pouvez pas roquer&#xa0;: cette tour a été prise</translation>
    </message>
    <message>
        <source>You cannot castle on that side: the game began without that right</source>
        <translation>Vous ne pouvez pas roquer de ce côté&#xa0;: la partie a commencé sans ce droit</translation>
    </message>
    <message>
        <source>Your king would be attacked by {attacker}</source>
        <translation>Votre roi serait attaqué par {attacker}</translation>
    </message>
    <message>
        <source>Your king is in check from {attacker}</source>
        <translation>Votre roi est mis en échec par {attacker}</translation>
    </message>
    <message>
        <source>Taking en passant would expose your king to {attacker}</source>
        <translation>Après la prise en passant, votre roi serait attaqué par {attacker}</translation>
    </message>
    <message>
        <source>The {piece} is pinned by {attacker}</source>
        <translation>{piece:Le} est {piece:f=clouée;cloué} par {attacker}</translation>
    </message>
    <message>
        <source>That piece does not move that way</source>
        <translation>Cette pièce ne se déplace pas ainsi</translation>
    </message>
    <message>
        <source>The {occupant} on {square} is in the way</source>
        <translation>{occupant:Le} en {square} barre le passage</translation>
    </message>
    <message>
        <source>Your own {occupant} is on {square}</source>
        <translation>Votre propre {occupant} occupe la case {square}</translation>
    </message>
    <message>
        <source>A {piece} cannot capture straight ahead</source>
        <translation>{piece:Un} ne peut pas prendre droit devant {piece:f=elle;lui}</translation>
    </message>
    <message>
        <source>En passant was possible only on the move right after that pawn&apos;s advance</source>
        <translation>La prise en passant n’était possible que juste après l’avance de ce pion</translation>
    </message>
    <message>
        <source>En passant takes only a pawn that has just advanced two squares</source>
        <translation>Seul un pion qui vient d’avancer de deux cases peut être pris en passant</translation>
    </message>
    <message>
        <source>A {piece} moves diagonally only to capture</source>
        <translation>{piece:Un} ne va en diagonale que pour prendre</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Cette case n’est pas sur l’échiquier</translation>
    </message>
    <message>
        <source>There is no piece on {square}</source>
        <translation>Il n’y a pas de pièce en {square}</translation>
    </message>
    <message>
        <source>That move belongs to another position</source>
        <translation>Ce coup appartient à une autre position</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the last rank is promoted</source>
        <translation>Seul un pion qui atteint la dernière rangée est promu</translation>
    </message>
    <message>
        <source>The pawn on {square} must be promoted to one of: {choices}</source>
        <translation>Le pion en {square} doit être promu en l’une de ces pièces&#xa0;: {choices}</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>It is {side}&apos;s turn</source>
        <translation>Le trait est {side:p=;à }{side:a}</translation>
    </message>
    <message>
        <source>A pawn cannot stand on the first or last rank, but there is one on {square}</source>
        <translation>Un pion ne peut être ni sur la première ni sur la dernière rangée, or il y en a un en {square}</translation>
    </message>
    <message>
        <source>{waiting} is in check from {attacker}, but it is {moving}&apos;s turn</source>
        <translation>{waiting:Le} sont mis en échec par {attacker}, mais le trait est {moving:a}</translation>
    </message>
    <message>
        <source>{side} has no king</source>
        <translation>{side:Le} n’ont pas de roi</translation>
    </message>
    <message numerus="yes">
        <source>{side} has {count} kings</source>
        <translation>
            <numerusform>{side:Le} ont {count} roi</numerusform>
            <numerusform>{side:Le} ont {count} rois</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>Almost Chess</source>
        <translation>Almost Chess</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs | le: les Blancs | de: des Blancs | a: aux Blancs | gender: p</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs | le: les Noirs | de: des Noirs | a: aux Noirs | gender: p</translation>
    </message>
    <message>
        <source>White {piece}</source>
        <translation>{piece:Nom} {piece:f=blanche;blanc}</translation>
    </message>
    <message>
        <source>Black {piece}</source>
        <translation>{piece:Nom} {piece:f=noire;noir}</translation>
    </message>
    <message>
        <source>the {piece}</source>
        <translation>{piece:le}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last} | gender: p</translation>
    </message>
    <message>
        <source>the {piece} on {square}</source>
        <translation>{piece:le} en {square}</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>All their games: {score}</source>
        <translation>Toutes leurs parties&#xa0;: {score}</translation>
    </message>
    <message>
        <source>The match is tied</source>
        <translation>Le match est à égalité</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name:Le} {name:p=gagnent;gagne} le match</translation>
    </message>
    <message>
        <source>{name} starts a {piece} down</source>
        <translation>{name:Le} {name:p=commencent;commence} avec {piece:un} de moins</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts {count} pieces down</source>
        <translation>
            <numerusform>{name:Le} {name:p=commencent;commence} avec {count} pièce de moins</numerusform>
            <numerusform>{name:Le} {name:p=commencent;commence} avec {count} pièces de moins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>screen</name>
    <message>
        <source>Taken back: {move}</source>
        <translation>Coup repris&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Premove from {origin} to {target}</source>
        <translation>Précoup de {origin} à {target}</translation>
    </message>
    <message>
        <source>{piece}, picked up. It can go to {targets}</source>
        <translation>{piece}, en main. Cases possibles&#xa0;: {targets}</translation>
    </message>
    <message>
        <source>{piece} cannot move</source>
        <translation>{piece} ne peut pas bouger</translation>
    </message>
    <message>
        <source>Promote by pressing a letter: {letters}</source>
        <translation>Pour la promotion, appuyez sur une lettre&#xa0;: {letters}</translation>
    </message>
    <message>
        <source>{side}&apos;s clock</source>
        <translation>Pendule {side:de}</translation>
    </message>
    <message>
        <source>{side}: {name}</source>
        <translation>{side}&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>shell</name>
    <message>
        <source>That FEN cannot be used. {reason}</source>
        <translation>Cette FEN est inutilisable. {reason}</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Les détails ont été enregistrés dans {path}</translation>
    </message>
    <message>
        <source>That folder is not a piece set. Missing or unreadable: {files}</source>
        <translation>Ce dossier n’est pas un jeu de pièces. Manquants ou illisibles&#xa0;: {files}</translation>
    </message>
    <message>
        <source>Remove the profile of {name}? The ratings, stars and cards go with it. The games stay in My Games.</source>
        <translation>Supprimer le profil «&#xa0;{name}&#xa0;»&#xa0;? Ses classements, ses étoiles et ses cartes disparaîtront avec lui. Les parties restent dans Mes parties.</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Profil&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>solving</name>
    <message>
        <source>Checking {move}…</source>
        <translation>Vérification de {move}…</translation>
    </message>
    <message>
        <source>Not {move}</source>
        <translation>Non, pas {move}</translation>
    </message>
    <message>
        <source>Right: {move}</source>
        <translation>Exact&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>Trait {side:p=;à }{side:a}</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Étoiles&#xa0;: {count} sur {most}</translation>
    </message>
</context>
<context>
    <name>speech</name>
    <message>
        <source>Starting position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>{side} passes</source>
        <translation>{side:Le} passent leur tour</translation>
    </message>
    <message>
        <source>{side} castles kingside</source>
        <translation>{side:Le} font le petit roque</translation>
    </message>
    <message>
        <source>{side} castles queenside</source>
        <translation>{side:Le} font le grand roque</translation>
    </message>
    <message>
        <source>{piece} from {origin} to {target}</source>
        <translation>{piece} de {origin} à {target}</translation>
    </message>
    <message>
        <source>{piece} from {origin} takes {captured} on {target}</source>
        <translation>{piece} de {origin} prend {captured:le} en {target}</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>en passant</translation>
    </message>
    <message>
        <source>promotes to {placed}</source>
        <translation>promotion en {placed}</translation>
    </message>
    <message>
        <source>check</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>échec et mat</translation>
    </message>
    <message>
        <source>{square}, empty</source>
        <translation>{square}, vide</translation>
    </message>
    <message>
        <source>{side} to move.</source>
        <translation>Trait {side:a}.</translation>
    </message>
    <message numerus="yes">
        <source>1 minute | {count} minutes</source>
        <translation>
            <numerusform>{count} minute</numerusform>
            <numerusform>{count} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} seconde</numerusform>
            <numerusform>{count} secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has {time}</source>
        <translation>{name:Le} {name:p=ont;a} {time}</translation>
    </message>
    <message numerus="yes">
        <source>1 game | {count:,} games</source>
        <translation>
            <numerusform>{count:,} partie | gender: f</numerusform>
            <numerusform>{count:,} parties | gender: p</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>That is the library itself. Choose another name</source>
        <translation>C’est la bibliothèque elle-même. Choisissez un autre nom</translation>
    </message>
    <message>
        <source>{name} is a backup from a newer version of chessapp</source>
        <translation>{name} est une sauvegarde d’une version plus récente de chessapp</translation>
    </message>
    <message>
        <source>{name} is not a backup of chessapp, or it is damaged</source>
        <translation>{name} n’est pas une sauvegarde de chessapp, ou est endommagé</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>Ses données sont endommagées</translation>
    </message>
    <message>
        <source>The process that read the games has stopped</source>
        <translation>Le processus qui lisait les parties s’est arrêté</translation>
    </message>
    <message>
        <source>The game library {path} cannot be used: {cause}</source>
        <translation>La bibliothèque de parties {path} est inutilisable&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The disk that holds {path} is full</source>
        <translation>Le disque qui contient {path} est plein</translation>
    </message>
    <message>
        <source>{path} cannot be written: the file or its folder is read-only</source>
        <translation>Impossible d’écrire dans {path}&#xa0;: le fichier ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>{name} is a compressed archive, which is never changed</source>
        <translation>{name} est une archive compressée, qui n’est jamais modifiée</translation>
    </message>
    <message>
        <source>{name} is a list of positions (EPD), which cannot hold games</source>
        <translation>{name} est une liste de positions (EPD), qui ne peut pas contenir de parties</translation>
    </message>
    <message>
        <source>{path} is locked, or in use by another program. Try again in a moment</source>
        <translation>{path} est verrouillé, ou utilisé par un autre programme. Réessayez dans un instant</translation>
    </message>
    <message>
        <source>{path} has changed on disk since it was opened</source>
        <translation>{path} a changé sur le disque depuis son ouverture</translation>
    </message>
    <message>
        <source>Game {number} was only partly understood, and saving would replace it</source>
        <translation>La partie {number} n’a été que partiellement comprise, et l’enregistrement la remplacerait</translation>
    </message>
    <message>
        <source>Another program is using the game library</source>
        <translation>Un autre programme utilise la bibliothèque de parties</translation>
    </message>
    <message>
        <source>The game library {path} is damaged. It has been left as it is</source>
        <translation>La bibliothèque de parties {path} est endommagée. Elle a été laissée telle quelle</translation>
    </message>
    <message>
        <source>The game library {path} is from a newer version. It has been left as it is</source>
        <translation>La bibliothèque de parties {path} vient d’une version plus récente. Elle a été laissée telle quelle</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>La variante du jeu {name!r} n’est pas prise en charge</translation>
    </message>
    <message>
        <source>Copy for study</source>
        <translation>Copie d’étude</translation>
    </message>
    <message>
        <source>That game is no longer in the library</source>
        <translation>Cette partie n’est plus dans la bibliothèque</translation>
    </message>
    <message>
        <source>That game cannot be opened: {cause}</source>
        <translation>Impossible d’ouvrir cette partie&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>A game can be added only when all of {path} has been listed</source>
        <translation>Une partie ne peut être ajoutée qu’une fois {path} entièrement listé</translation>
    </message>
    <message>
        <source>A profile needs a name</source>
        <translation>Un profil doit avoir un nom</translation>
    </message>
    <message>
        <source>A name has at most {count} letters</source>
        <translation>Un nom compte au plus {count} caractères</translation>
    </message>
    <message>
        <source>There is already a profile called {name}</source>
        <translation>Il existe déjà un profil nommé {name}</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Games reviewed: {count:,}.</source>
        <translation>Bilans effectués&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Left out, as still in play or not reviewable: {count:,}.</source>
        <translation>Parties omises, car en cours ou impossibles à analyser&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>The reviews have paused. {cause}</source>
        <translation>Les bilans sont en pause. {cause}</translation>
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
            <numerusform>{count} ligne</numerusform>
            <numerusform>{count} lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}, {games}. White won {white}, drawn {draws}, Black won {black}</source>
        <translation>{move}, {games}. Gains des Blancs&#xa0;: {white}, nulles&#xa0;: {draws}, gains des Noirs&#xa0;: {black}</translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation>La suite après {move}</translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation>Au lieu de {move}</translation>
    </message>
    <message>
        <source>Read as {encoding}. If names look wrong, choose another.</source>
        <translation>Encodage utilisé&#xa0;: {encoding}. Si les noms s’affichent mal, choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Start the Engine</source>
        <translation>Lancer le moteur</translation>
    </message>
    <message>
        <source>If it were {side}&apos;s move</source>
        <translation>Si le trait était {side:p=;à }{side:a}</translation>
    </message>
    <message>
        <source>Added the line {move}</source>
        <translation>Variante {move} ajoutée</translation>
    </message>
    <message>
        <source>{engine}, depth {depth}</source>
        <translation>{engine}, profondeur {depth}</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>The games of a PGN file are listed here.</source>
        <translation>Les parties d’un fichier PGN s’affichent ici.</translation>
    </message>
    <message>
        <source>Game {number:,} of {count:,}</source>
        <translation>Partie {number:,} sur {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>{count} modified</source>
        <translation>
            <numerusform>{count} modifiée</numerusform>
            <numerusform>{count} modifiées</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace {move}</source>
        <translation>Remplacer {move}</translation>
    </message>
    <message>
        <source>Replaced {move}</source>
        <translation>{move} remplacé</translation>
    </message>
    <message>
        <source>{move} can no longer be played</source>
        <translation>{move} ne peut plus être joué</translation>
    </message>
    <message>
        <source>The old moves are in the variation {move}.</source>
        <translation>Les anciens coups sont dans la variante {move}.</translation>
    </message>
    <message>
        <source>Replaced {move}. The later moves are kept</source>
        <translation>{move} remplacé. Les coups suivants sont conservés</translation>
    </message>
    <message>
        <source>{side} played {move} here. Find a better move.</source>
        <translation>Ici, {side:le} {side:p=ont;a} joué {move}. Trouvez mieux.</translation>
    </message>
    <message numerus="yes">
        <source>Done. You found a better move in {solved} of {count} positions</source>
        <translation>
            <numerusform>Terminé. Position où vous avez trouvé mieux&#xa0;: {solved} sur {count}</numerusform>
            <numerusform>Terminé. Positions où vous avez trouvé mieux&#xa0;: {solved} sur {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Erreur {number} sur {count}</translation>
    </message>
    <message>
        <source>A review finds the game&apos;s mistakes, and says why they are mistakes.</source>
        <translation>Un bilan trouve les erreurs de la partie, et explique pourquoi ce sont des erreurs.</translation>
    </message>
    <message>
        <source>Review the Game</source>
        <translation>Faire le bilan</translation>
    </message>
    <message>
        <source>{engine} is looking at every move…</source>
        <translation>{engine} examine chaque coup…</translation>
    </message>
    <message>
        <source>For {name} to work on: {topic}.</source>
        <translation>À travailler pour {name:le}&#xa0;: {topic}.</translation>
    </message>
    <message>
        <source>To work on: {topic}.</source>
        <translation>À travailler&#xa0;: {topic}.</translation>
    </message>
    <message>
        <source>found
{motif}</source>
        <translation>trouvé&#xa0;:
{motif:court}</translation>
    </message>
    <message>
        <source>missed
{motif}</source>
        <translation>manqué&#xa0;:
{motif:court}</translation>
    </message>
    <message>
        <source>allowed
{motif}</source>
        <translation>concédé&#xa0;:
{motif:court}</translation>
    </message>
    <message>
        <source>{name}: no moves</source>
        <translation>{name}&#xa0;: aucun coup</translation>
    </message>
    <message>
        <source>{percent}% accurate: {name}</source>
        <translation>Précision {percent}&#xa0;%&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>teaching</name>
    <message>
        <source>It holds no set-up position, and no game with a checkmate or a move marked ! or ?.</source>
        <translation>Il ne contient ni position composée, ni partie avec un mat ou un coup marqué «&#xa0;!&#xa0;» ou «&#xa0;?&#xa0;».</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Trait aux Blancs</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Trait aux Noirs</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronde {number}</translation>
    </message>
    <message>
        <source>Notes by {name}</source>
        <translation>Commentée par {name}</translation>
    </message>
    <message>
        <source>Final position</source>
        <translation>Position finale</translation>
    </message>
    <message>
        <source>Position after {move}</source>
        <translation>Position après {move}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>Page {number} is ready…</source>
        <translation>La page {number} est prête…</translation>
    </message>
    <message numerus="yes">
        <source>There is only 1 page. | There are only {count} pages.</source>
        <translation>
            <numerusform>Il n’y a que {count} page.</numerusform>
            <numerusform>Il n’y a que {count} pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>Page {number} of {total}</source>
        <translation>Page {number} sur {total}</translation>
    </message>
    <message>
        <source>No worksheet can be made from {name}. {reason}</source>
        <translation>Impossible de créer une fiche à partir de {name}. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>The worksheet has 1 position. | The worksheet has {count} positions.</source>
        <translation>
            <numerusform>La fiche compte {count} position.</numerusform>
            <numerusform>La fiche compte {count} positions.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers follow on page {number}.</source>
        <translation>Les solutions suivent en page {number}.</translation>
    </message>
    <message>
        <source>That is the limit, so the rest of the file is left out.</source>
        <translation>C’est la limite&#xa0;: le reste du fichier est omis.</translation>
    </message>
    <message numerus="yes">
        <source>1 game gave no position. | {count} games gave no position.</source>
        <translation>
            <numerusform>{count} partie n’a donné aucune position.</numerusform>
            <numerusform>{count} parties n’ont donné aucune position.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
    <message numerus="yes">
        <source>Mate in {count}</source>
        <translation>
            <numerusform>Mat en {count} coup</numerusform>
            <numerusform>Mat en {count} coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Best move?</source>
        <translation>Meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Date&#xa0;:</translation>
    </message>
    <message>
        <source>{move} is also right.</source>
        <translation>{move} est juste aussi.</translation>
    </message>
    <message>
        <source>The file gives no answer.</source>
        <translation>Le fichier ne donne pas de solution.</translation>
    </message>
    <message>
        <source>Can go to: {squares}</source>
        <translation>Peut aller en&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Can take on: {squares}</source>
        <translation>Peut prendre en&#xa0;: {squares}</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Back-rank mate</source>
        <translation>Mat du couloir</translation>
    </message>
    <message>
        <source>back-rank mates</source>
        <translation>mats du couloir | le: les mats du couloir | un: un mat du couloir</translation>
    </message>
    <message>
        <source>The king is shut in behind its own pawns.</source>
        <translation>Le roi est enfermé derrière ses propres pions.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Mat en un</translation>
    </message>
    <message>
        <source>mates in one</source>
        <translation>mats en un coup | le: les mats en un coup | un: un mat en un coup</translation>
    </message>
    <message>
        <source>Try each check. One of them leaves the king no way out.</source>
        <translation>Essayez chaque échec. L’un d’eux ne laisse aucune issue au roi.</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mat en deux</translation>
    </message>
    <message>
        <source>mates in two</source>
        <translation>mats en deux coups | le: les mats en deux coups | un: un mat en deux coups</translation>
    </message>
    <message>
        <source>Look for a move that leaves the king only bad answers.</source>
        <translation>Cherchez un coup qui ne laisse au roi que de mauvaises réponses.</translation>
    </message>
    <message>
        <source>Any mate</source>
        <translation>Mats divers</translation>
    </message>
    <message>
        <source>mates</source>
        <translation>mats | le: les mats | un: un mat</translation>
    </message>
    <message>
        <source>Go for the king, even if that costs a piece.</source>
        <translation>Visez le roi, même au prix d’une pièce.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>forks</source>
        <translation>fourchettes | le: les fourchettes | un: une fourchette</translation>
    </message>
    <message>
        <source>One piece can come to attack two at once: a fork.</source>
        <translation>Une pièce peut venir en attaquer deux à la fois&#xa0;: c’est une fourchette.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>clouages | le: les clouages | un: un clouage</translation>
    </message>
    <message>
        <source>A piece that shields a dearer one cannot step aside: a pin.</source>
        <translation>Une pièce qui en abrite une plus précieuse ne peut pas s’écarter&#xa0;: c’est un clouage.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilade</translation>
    </message>
    <message>
        <source>skewers</source>
        <translation>enfilades | le: les enfilades | un: une enfilade</translation>
    </message>
    <message>
        <source>Make a piece step aside, and take the one behind it: a skewer.</source>
        <translation>Forcez une pièce à s’écarter, et prenez celle de derrière&#xa0;: c’est une enfilade.</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Attaque à la découverte</translation>
    </message>
    <message>
        <source>discovered attacks</source>
        <translation>attaques à la découverte | le: les attaques à la découverte | un: une attaque à la découverte</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way: a discovered attack.</source>
        <translation>Écartez une pièce pour en démasquer une autre&#xa0;: c’est une attaque à la découverte.</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Pièce enfermée</translation>
    </message>
    <message>
        <source>trapped pieces</source>
        <translation>pièces enfermées | le: les enfermements de pièce | un: l’enfermement d’une pièce</translation>
    </message>
    <message>
        <source>One of their pieces has no safe square to run to.</source>
        <translation>Une pièce adverse n’a aucune case sûre où fuir.</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Élimination du défenseur</translation>
    </message>
    <message>
        <source>ways to remove a defender</source>
        <translation>éliminations du défenseur | le: les éliminations du défenseur | un: l’élimination d’un défenseur</translation>
    </message>
    <message>
        <source>One piece guards another. Take the guard, or lure it away.</source>
        <translation>Une pièce en défend une autre. Prenez le défenseur, ou déviez-le.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promotion</translation>
    </message>
    <message>
        <source>promotions</source>
        <translation>promotions | le: les promotions | un: une promotion</translation>
    </message>
    <message>
        <source>Help a pawn to the last rank.</source>
        <translation>Aidez un pion à atteindre la dernière rangée.</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Pièce en prise</translation>
    </message>
    <message>
        <source>hanging pieces</source>
        <translation>pièces en prise | le: les pièces en prise | un: une pièce en prise</translation>
    </message>
    <message>
        <source>Something is not protected well enough.</source>
        <translation>Quelque chose n’est pas assez protégé.</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>endgame ideas</source>
        <translation>idées de finale | le: les idées de finale | un: une idée de finale</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Bruyère</translation>
    </message>
    <message>
        <source>High contrast, colour-blind safe</source>
        <translation>Contraste élevé, adapté au daltonisme</translation>
    </message>
</context>
<context>
    <name>training</name>
    <message>
        <source>It holds no position with moves after it, and no game with a marked move</source>
        <translation>Le fichier ne contient ni position suivie de coups, ni partie avec un coup marqué</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} positions to learn</source>
        <translation>Le fichier dépasse la limite de {count:,} positions à apprendre</translation>
    </message>
    <message>
        <source>It holds no moves for {side}</source>
        <translation>Le fichier ne contient aucun coup pour {side:le}</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} games</source>
        <translation>Le fichier dépasse la limite de {count:,} parties</translation>
    </message>
</context>
</TS>
