<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About chessapp</source>
        <translation>О программе chessapp</translation>
    </message>
    <message>
        <source>Chess for two at one computer, against it, or across a home network.</source>
        <translation>Шахматы вдвоём за одним компьютером, против него или по домашней сети.</translation>
    </message>
    <message>
        <source>Built with Qt and PySide6 (LGPL 3).</source>
        <translation>Создано с помощью Qt и PySide6 (LGPL 3).</translation>
    </message>
    <message>
        <source>Opening names: the OCN catalogue by Club d&apos;Escacs Figueres (CC BY 4.0).</source>
        <translation>Названия дебютов: каталог OCN от Club d&apos;Escacs Figueres (CC BY 4.0).</translation>
    </message>
    <message>
        <source>The engine learnt from games of the lichess.org database (CC0).</source>
        <translation>Движок обучен на партиях из базы lichess.org (CC0).</translation>
    </message>
    <message>
        <source>The review uses the scale of lichess.org.</source>
        <translation>В разборе используется шкала lichess.org.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Лицензии</translation>
    </message>
    <message>
        <source>Third-Party Licences</source>
        <translation>Сторонние лицензии</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
</context>
<context>
    <name>AdviceRow</name>
    <message>
        <source>Show Games</source>
        <translation>К партиям</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Тренировать</translation>
    </message>
</context>
<context>
    <name>AnalysisOptions</name>
    <message>
        <source>Engine for analysis and review</source>
        <translation>Движок для анализа и разбора</translation>
    </message>
    <message>
        <source>Number of lines</source>
        <translation>Число вариантов</translation>
    </message>
    <message>
        <source>Depth and speed</source>
        <translation>Глубина и скорость</translation>
    </message>
    <message>
        <source>Half-moves looked ahead, and positions a second</source>
        <translation>Глубина расчёта в полуходах и число позиций в секунду</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Встроенный</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>This game has no clock</source>
        <translation>Эта партия идёт без часов</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up the Library</source>
        <translation>Резервная копия базы</translation>
    </message>
    <message>
        <source>Restore from Backup</source>
        <translation>Восстановление из копии</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Создание резервной копии</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Резервная копия не создана.</translation>
    </message>
    <message>
        <source>Nothing was restored.</source>
        <translation>Ничего не восстановлено.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>The restore was stopped.</source>
        <translation>Восстановление остановлено.</translation>
    </message>
</context>
<context>
    <name>BarButton</name>
    <message>
        <source>Show these games</source>
        <translation>Показать эти партии</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Потренировать</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Chess board</source>
        <translation>Шахматная доска</translation>
    </message>
    <message>
        <source>Press Enter for a cursor; arrow keys move it, Enter picks and places</source>
        <translation>Enter включает курсор, стрелки двигают его, Enter берёт и ставит фигуру</translation>
    </message>
</context>
<context>
    <name>CapturedPieces</name>
    <message>
        <source>Captured pieces</source>
        <translation>Взятые фигуры</translation>
    </message>
</context>
<context>
    <name>ClockChooser</name>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой контроль</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>White has</source>
        <translation>У белых</translation>
    </message>
    <message>
        <source>Black has</source>
        <translation>У чёрных</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Добавление</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>First period</source>
        <translation>Первый период</translation>
    </message>
    <message>
        <source> moves</source>
        <translation> ход.</translation>
    </message>
    <message>
        <source>Then add</source>
        <translation>Затем ещё</translation>
    </message>
    <message>
        <source>whole game</source>
        <translation>вся партия</translation>
    </message>
    <message>
        <source>Add the time again after each such period</source>
        <translation>Добавлять время после каждого такого периода</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повторять</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Offer a takeback after a blunder against the computer</source>
        <translation>Предлагать вернуть ход после зевка в игре с компьютером</translation>
    </message>
    <message>
        <source>The coach will speak up if you blunder against the computer</source>
        <translation>Тренер предупредит, если вы зевнёте в игре с компьютером</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>CommentDialog</name>
    <message>
        <source>Comment on the Game</source>
        <translation>Комментарий к партии</translation>
    </message>
    <message>
        <source>Before the move</source>
        <translation>Перед ходом</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
</context>
<context>
    <name>ComputerPage</name>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Opening to practise</source>
        <translation>Дебют для тренировки</translation>
    </message>
    <message>
        <source>Any: play from the first move</source>
        <translation>Любой: игра с первого хода</translation>
    </message>
    <message>
        <source>An opening can be practised only with the standard rules and start</source>
        <translation>Тренировать дебют можно только в обычных шахматах и с начальной позиции</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Жребий</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Ваше имя</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>Openin&amp;g</source>
        <translation>&amp;Дебют</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Рейтинга пока нет</translation>
    </message>
    <message>
        <source>A guest has no rating</source>
        <translation>У гостя нет рейтинга</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Советуем</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>That is the game that you are hosting</source>
        <translation>Эту партию создали вы сами</translation>
    </message>
    <message>
        <source>Network game</source>
        <translation>Партия по сети</translation>
    </message>
</context>
<context>
    <name>Continuations</name>
    <message>
        <source>Moves and games from this position</source>
        <translation>Ходы и партии из этой позиции</translation>
    </message>
</context>
<context>
    <name>DemonstrationDialog</name>
    <message>
        <source>Demonstration Board</source>
        <translation>Демонстрационная доска</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>Position in &amp;View</source>
        <translation>&amp;Текущая позиция</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Очистить</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Повернуть</translation>
    </message>
    <message>
        <source>&amp;Starting Position</source>
        <translation>&amp;Начальная позиция</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: the arrows move the cursor, Space uses the chosen piece or tool, and Delete removes.</source>
        <translation>Перетаскивайте фигуры на доску и с доски. С клавиатуры: стрелки двигают курсор, пробел применяет выбранную фигуру или инструмент, Delete убирает фигуру.</translation>
    </message>
    <message>
        <source>Point at a piece, or click it, to see where it can go.</source>
        <translation>Наведите указатель на фигуру или нажмите на неё, чтобы увидеть её ходы.</translation>
    </message>
    <message>
        <source>Put any pieces on the board. No kings are needed.</source>
        <translation>Ставьте на доску любые фигуры. Короли не обязательны.</translation>
    </message>
    <message>
        <source>This piece cannot move.</source>
        <translation>У этой фигуры нет ходов.</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>Board to set up</source>
        <translation>Доска для расстановки</translation>
    </message>
</context>
<context>
    <name>EncodingButton</name>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
</context>
<context>
    <name>EndCard</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Следующая</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>Who offers a draw?</source>
        <translation>Кто предлагает ничью?</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>Кто сдаётся?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Resign the game?</source>
        <translation>Сдать партию?</translation>
    </message>
    <message>
        <source>Claim &amp;Draw</source>
        <translation>Потребовать ничь&amp;ю</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>Предложить &amp;ничью</translation>
    </message>
    <message>
        <source>Draw offered</source>
        <translation>Предложена ничья</translation>
    </message>
    <message>
        <source>Takeback requested</source>
        <translation>Запрошен возврат хода</translation>
    </message>
    <message>
        <source>Rematch offered</source>
        <translation>Предложен реванш</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отклонить</translation>
    </message>
</context>
<context>
    <name>EnginePage</name>
    <message>
        <source>Who is ahead</source>
        <translation>У кого перевес</translation>
    </message>
    <message>
        <source>The check is the threat</source>
        <translation>Угроза&#xa0;— это сам шах</translation>
    </message>
    <message>
        <source>There is no threat</source>
        <translation>Угрозы нет</translation>
    </message>
    <message>
        <source>The engine shows who is ahead, and the best moves.</source>
        <translation>Движок показывает, у кого перевес и какие ходы лучшие.</translation>
    </message>
    <message>
        <source>This diagram lacks a king, so no engine can judge it.</source>
        <translation>На этой диаграмме нет короля, поэтому движок её не оценит.</translation>
    </message>
    <message>
        <source>No engine until your network game ends.</source>
        <translation>Движок недоступен до конца сетевой партии.</translation>
    </message>
    <message>
        <source>Stop the engine</source>
        <translation>Остановить движок</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Расчёт…</translation>
    </message>
    <message>
        <source>There is no evaluation to copy</source>
        <translation>Пока нет оценки, которую можно скопировать</translation>
    </message>
    <message>
        <source>The evaluation is copied</source>
        <translation>Оценка скопирована</translation>
    </message>
    <message>
        <source>Choose another engine</source>
        <translation>Выбрать другой движок</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Движки</translation>
    </message>
    <message>
        <source>Any UCI engine can be your opponent or analyse for you.</source>
        <translation>Любой движок UCI может играть с вами или анализировать.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Параметры…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Копировать…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Choose an Engine</source>
        <translation>Выбор движка</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Engine Options</source>
        <translation>Параметры движка</translation>
    </message>
    <message>
        <source>Most engines need none</source>
        <translation>Обычно не нужны</translation>
    </message>
    <message>
        <source>Put double quotes round an argument that has a space</source>
        <translation>Аргумент с пробелом заключите в двойные кавычки</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Перезапустить</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Аргументы</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>Some engines take minutes. Others answer only if given an argument, such as --uci.</source>
        <translation>Одним движкам нужно несколько минут. Другие отвечают, только если задан аргумент, например --uci.</translation>
    </message>
    <message>
        <source>Press Start Again to try these arguments.</source>
        <translation>Нажмите «Перезапустить», чтобы проверить эти аргументы.</translation>
    </message>
</context>
<context>
    <name>FailureNotice</name>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>What the engine printed</source>
        <translation>Вывод движка</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>It is still uncertain</source>
        <translation>Пока приблизительный</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип:</translation>
    </message>
</context>
<context>
    <name>FileGamesDialog</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search by player, event, date or result</source>
        <translation>Поиск по игроку, турниру, дате или результату</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Выполнение</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Стоп</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>Open Games</source>
        <translation>Открыть партии</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Очистить список</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Любой цвет</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Белыми</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Чёрными</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой итог</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Неоконченные</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Другие фильтры</translation>
    </message>
    <message>
        <source>Opening or ECO code</source>
        <translation>Дебют или код ECO</translation>
    </message>
    <message>
        <source>From year or date</source>
        <translation>С года или даты</translation>
    </message>
    <message>
        <source>Both rated at least</source>
        <translation>Рейтинг обоих от</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>To year or date</source>
        <translation>По год или дату</translation>
    </message>
    <message>
        <source>Both rated at most</source>
        <translation>Рейтинг обоих до</translation>
    </message>
    <message>
        <source>Write a date as 2024, 2024-05 or 2024-05-31</source>
        <translation>Введите дату в виде 2024, 2024-05 или 2024-05-31</translation>
    </message>
    <message>
        <source>Write a rating as a number, such as 1800</source>
        <translation>Введите рейтинг числом, например 1800</translation>
    </message>
    <message>
        <source>That of the player named, or else your own</source>
        <translation>Для указанного игрока, а если он не указан&#xa0;— для вас</translation>
    </message>
</context>
<context>
    <name>FirstStepsDialog</name>
    <message>
        <source>The Rules in Short</source>
        <translation>Коротко о правилах</translation>
    </message>
    <message>
        <source>Play a Gentle Game</source>
        <translation>Сыграть лёгкую партию</translation>
    </message>
    <message>
        <source>Trap the other king, and you win</source>
        <translation>Поймайте чужого короля&#xa0;— и вы победили</translation>
    </message>
    <message>
        <source>White begins, and then you take turns. Land on an enemy piece to take it. A king that is attacked is in check, and must be saved at once. If it cannot be, that is checkmate.</source>
        <translation>Начинают белые, дальше ходят по очереди. Чтобы взять чужую фигуру, поставьте свою на её место. Нападение на короля&#xa0;— это шах, и короля нужно сразу спасать. Если спасти нельзя, это мат.</translation>
    </message>
    <message>
        <source>You need not remember it all. Click a piece to see where it can go. Your pieces that can be taken are marked, and Undo takes a move back.</source>
        <translation>Запоминать всё не нужно. Нажмите на фигуру, и вы увидите, куда она может пойти. Ваши фигуры под боем отмечены, а кнопка «Отменить» берёт ход назад.</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two from its start, and takes diagonally. At the far side it becomes a queen, or another piece.</source>
        <translation>Пешка ходит на одно поле вперёд, с начального места&#xa0;— и на два, а бьёт наискосок. Дойдя до края доски, она становится ферзём или другой фигурой.</translation>
    </message>
</context>
<context>
    <name>FriendPage</name>
    <message>
        <source>&amp;Swap Colours</source>
        <translation>&amp;Поменять цвета</translation>
    </message>
    <message>
        <source>&amp;Random colours</source>
        <translation>&amp;Цвета по жребию</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>As many as you like, with a running score</source>
        <translation>Сколько угодно, с общим счётом</translation>
    </message>
    <message>
        <source>The two players need different names</source>
        <translation>У игроков должны быть разные имена</translation>
    </message>
    <message>
        <source>A piece can be given only from the usual start. Clear the position</source>
        <translation>Дать фору фигурой можно только в обычной начальной позиции. Очистите поле позиции</translation>
    </message>
    <message>
        <source>Time odds need a clock</source>
        <translation>Для форы по времени нужны часы</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>П&amp;артии</translation>
    </message>
    <message>
        <source>Names are remembered, and so is the score between you</source>
        <translation>Программа запомнит имена и счёт ваших встреч</translation>
    </message>
    <message>
        <source>This will be their first game</source>
        <translation>Это будет их первая партия</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Enter opens a game; Space sorts by the current column</source>
        <translation>Enter открывает партию, пробел сортирует по текущему столбцу</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Открыть заново</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Where a game&apos;s letters change, your unsaved changes to it stay only in My Games.</source>
        <translation>Если буквы в партии изменятся, несохранённые правки к ней останутся только в «Моих партиях».</translation>
    </message>
    <message>
        <source>Reopen the file?</source>
        <translation>Открыть файл заново?</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Загрузить мои онлайн-партии…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Импортировать файл…</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Сбросить фильтры</translation>
    </message>
    <message>
        <source>Online Games…</source>
        <translation>Онлайн-партии…</translation>
    </message>
    <message>
        <source>Import File…</source>
        <translation>Импорт файла…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Recently Deleted</source>
        <translation>Корзина</translation>
    </message>
    <message>
        <source>None of your own games matches. For somebody else&apos;s, type their name as Player.</source>
        <translation>Среди ваших партий таких нет. Чтобы найти чужие, введите имя в поле «Игрок».</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Таких партий нет.</translation>
    </message>
    <message>
        <source>Deleted games, and games as they were before they lost moves, stay here for 30 days.</source>
        <translation>Удалённые партии и версии партий до удаления ходов хранятся здесь 30 дней.</translation>
    </message>
    <message>
        <source>Games appear here as you play. You can also bring in those that you played elsewhere.</source>
        <translation>Здесь будут появляться ваши партии. Можно добавить и те, что сыграны в других местах.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>Evaluation bar</source>
        <translation>Шкала оценки</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Who was ahead at each move</source>
        <translation>У кого был перевес на каждом ходу</translation>
    </message>
    <message>
        <source>White is ahead</source>
        <translation>Перевес у белых</translation>
    </message>
    <message>
        <source>Black is ahead</source>
        <translation>Перевес у чёрных</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
</context>
<context>
    <name>GuestLink</name>
    <message>
        <source>No game is hosted there</source>
        <translation>По этому адресу партия не создана</translation>
    </message>
    <message>
        <source>There was no answer. Check the address, and the host&apos;s firewall</source>
        <translation>Ответа нет. Проверьте адрес и брандмауэр у организатора</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Looking for a good move…</source>
        <translation>Поиск хорошего хода…</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>The moves will appear here</source>
        <translation>Здесь появятся ходы</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host Network Game</source>
        <translation>Новая сетевая партия</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>A random colour</source>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Ваше имя</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Ваш &amp;цвет</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Часы</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>For a network that you trust, such as at home: the game is not encrypted.</source>
        <translation>Только для сети, которой вы доверяете, например домашней: партия не шифруется.</translation>
    </message>
</context>
<context>
    <name>HostLink</name>
    <message>
        <source>Give one of this computer&apos;s addresses in numbers</source>
        <translation>Укажите один из адресов этого компьютера цифрами</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Импорт партий</translation>
    </message>
    <message>
        <source>Importing the pasted games</source>
        <translation>Импорт вставленных партий</translation>
    </message>
    <message>
        <source>Cancelled; doing it again adds the rest.</source>
        <translation>Отменено; при повторе добавится остальное.</translation>
    </message>
</context>
<context>
    <name>InsightsTab</name>
    <message>
        <source>Review My Latest Games</source>
        <translation>Разобрать мои последние партии</translation>
    </message>
    <message>
        <source>Fetch My Online Games…</source>
        <translation>Загрузить мои онлайн-партии…</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Импортировать файл…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>История рейтинга</translation>
    </message>
    <message>
        <source>Rated games will draw a line here.</source>
        <translation>После рейтинговых партий здесь появится график.</translation>
    </message>
    <message>
        <source>Finished games with this colour will show here.</source>
        <translation>Здесь появятся партии, доигранные этим цветом.</translation>
    </message>
    <message>
        <source>Score as White</source>
        <translation>Результаты белыми</translation>
    </message>
    <message>
        <source>Score as Black</source>
        <translation>Результаты чёрными</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Тактика</translation>
    </message>
    <message>
        <source>You missed it</source>
        <translation>Вы упустили</translation>
    </message>
    <message>
        <source>You allowed it</source>
        <translation>Вы допустили</translation>
    </message>
    <message>
        <source>The forks, pins and mates that reviews find in your mistakes will show here.</source>
        <translation>Здесь появятся вилки, связки и маты, которые разбор найдёт в ваших ошибках.</translation>
    </message>
    <message>
        <source>Blunders by time left</source>
        <translation>Зевки по остатку времени</translation>
    </message>
    <message>
        <source>Share of your moves</source>
        <translation>Доля ваших ходов</translation>
    </message>
    <message>
        <source>Reviewed games that were played with a clock will show here.</source>
        <translation>Здесь появятся разобранные партии, сыгранные с часами.</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>Точность по стадиям</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Reviewed games will show here.</source>
        <translation>Здесь появятся разобранные партии.</translation>
    </message>
    <message>
        <source>Where games leave your repertoire</source>
        <translation>Отклонения от репертуара</translation>
    </message>
    <message>
        <source>You left it</source>
        <translation>Ваши</translation>
    </message>
    <message>
        <source>Your opponent did</source>
        <translation>Соперника</translation>
    </message>
    <message>
        <source>With a repertoire in Puzzles, the moves that left it will show here.</source>
        <translation>Добавьте репертуар в «Задачах», и здесь появятся ходы, которые от него отклонились.</translation>
    </message>
    <message>
        <source>Add Repertoire…</source>
        <translation>Добавить репертуар…</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Чтение ваших партий…</translation>
    </message>
    <message>
        <source>Your rating, your openings and your usual mistakes will show here.
Finish a game, or bring some in. Above the games of a file, choose which player you are.</source>
        <translation>Здесь появятся ваш рейтинг, ваши дебюты и типичные ошибки.
Доиграйте партию или добавьте сыгранные. Над списком партий из файла укажите, кто из игроков&#xa0;— вы.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Waiting for a player</source>
        <translation>Ждём соперника</translation>
    </message>
    <message>
        <source>They choose Game ▸ Join Network Game and enter this code</source>
        <translation>Пусть он выберет «Партия ▸ Войти в сетевую партию» и введёт этот код</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Код входа</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Не ждать</translation>
    </message>
    <message>
        <source>
or </source>
        <translation>
или </translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join Network Game</source>
        <translation>Войти в сетевую партию</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Pick a game above, or type its address</source>
        <translation>Выберите партию выше или введите адрес</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>Код входа</translation>
    </message>
    <message>
        <source>Shown on the host&apos;s screen</source>
        <translation>Показан на экране организатора</translation>
    </message>
    <message>
        <source>Pick a game, or type its address</source>
        <translation>Выберите партию или введите её адрес</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Адрес</translation>
    </message>
    <message>
        <source>Join &amp;code</source>
        <translation>&amp;Код входа</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Ваше имя</translation>
    </message>
</context>
<context>
    <name>LearnPlace</name>
    <message>
        <source>Finish the Stage</source>
        <translation>Завершить этап</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>For all three stars, do it with no hint and no slip.</source>
        <translation>На три звезды нужно справиться без подсказок и ошибок.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>All Stages</source>
        <translation>Все этапы</translation>
    </message>
</context>
<context>
    <name>LibraryPlace</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Adding games to review</source>
        <translation>Добавление партий для разбора</translation>
    </message>
    <message>
        <source>There is nothing new to review in those games</source>
        <translation>В этих партиях больше нечего разбирать</translation>
    </message>
    <message>
        <source>First choose an imported file or an online account at the left</source>
        <translation>Сначала выберите слева импортированный файл или онлайн-аккаунт</translation>
    </message>
    <message>
        <source>Remove Collection</source>
        <translation>Удаление коллекции</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Only a part was removed.</source>
        <translation>Удалена только часть.</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Engine line</source>
        <translation>Вариант движка</translation>
    </message>
    <message>
        <source>Add this line as a variation</source>
        <translation>Добавить этот вариант в партию</translation>
    </message>
</context>
<context>
    <name>LinkNotices</name>
    <message>
        <source>Hosting is held up</source>
        <translation>Партия пока недоступна в сети</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Играть здесь</translation>
    </message>
    <message>
        <source>You can go on waiting, or claim the win</source>
        <translation>Можно подождать ещё или потребовать победу</translation>
    </message>
    <message>
        <source>Claim the Win</source>
        <translation>Потребовать победу</translation>
    </message>
    <message>
        <source>Another game is hosted at that address now</source>
        <translation>По этому адресу теперь другая партия</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Joining a game</source>
        <translation>Вход в партию</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Learn chess</source>
        <translation>Учимся играть в шахматы</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Другие уроки</translation>
    </message>
    <message>
        <source>Play a whole game</source>
        <translation>Целая партия</translation>
    </message>
    <message>
        <source>A gentle opponent</source>
        <translation>С лёгким соперником</translation>
    </message>
    <message>
        <source>Play a Whole Game</source>
        <translation>Сыграть целую партию</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>П&amp;артия</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;База</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>Reopen wi&amp;th Encoding</source>
        <translation>Открыть &amp;в другой кодировке</translation>
    </message>
    <message>
        <source>&amp;Games in File…</source>
        <translation>&amp;Партии в файле…</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>П&amp;редыдущая партия</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>&amp;Следующая партия</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export Board as Picture…</source>
        <translation>Сохранить &amp;доску как картинку…</translation>
    </message>
    <message>
        <source>Pr&amp;int Game…</source>
        <translation>П&amp;ечать партии…</translation>
    </message>
    <message>
        <source>Save Game as P&amp;DF…</source>
        <translation>Сохранить партию в &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Лист с заданиями…</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>Про&amp;филь</translation>
    </message>
    <message>
        <source>&amp;New Profile…</source>
        <translation>&amp;Новый профиль…</translation>
    </message>
    <message>
        <source>&amp;Change or Remove Profile…</source>
        <translation>&amp;Изменить или удалить профиль…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Copy E&amp;valuation</source>
        <translation>&amp;Копировать оценку</translation>
    </message>
    <message>
        <source>Game &amp;Details…</source>
        <translation>&amp;Данные партии…</translation>
    </message>
    <message>
        <source>&amp;Set Up Position…</source>
        <translation>&amp;Расставить позицию…</translation>
    </message>
    <message>
        <source>Co&amp;mment…</source>
        <translation>Ко&amp;мментарий…</translation>
    </message>
    <message>
        <source>&amp;Glyph</source>
        <translation>&amp;Знак оценки</translation>
    </message>
    <message>
        <source>Promote Var&amp;iation</source>
        <translation>&amp;Повысить вариант</translation>
    </message>
    <message>
        <source>R&amp;eplace Move</source>
        <translation>Заменить &amp;ход</translation>
    </message>
    <message>
        <source>Delete from &amp;Here</source>
        <translation>&amp;Удалить с этого хода</translation>
    </message>
    <message>
        <source>Restore De&amp;leted Moves</source>
        <translation>Во&amp;сстановить удалённые ходы</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>Copy P&amp;osition (FEN)</source>
        <translation>Коп&amp;ировать позицию (FEN)</translation>
    </message>
    <message>
        <source>&amp;Copy Game (PGN)</source>
        <translation>Копиров&amp;ать партию (PGN)</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Position</source>
        <translation>Вс&amp;тавить партию или позицию</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Н&amp;овая партия…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>H&amp;ost Network Game…</source>
        <translation>&amp;Создать сетевую партию…</translation>
    </message>
    <message>
        <source>&amp;Join Network Game…</source>
        <translation>&amp;Войти в сетевую партию…</translation>
    </message>
    <message>
        <source>Cont&amp;inue in Play</source>
        <translation>&amp;Доиграть в разделе «Игра»</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Play &amp;from Here…</source>
        <translation>И&amp;грать отсюда…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>П&amp;ауза</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Подс&amp;казка</translation>
    </message>
    <message>
        <source>&amp;Type a Move</source>
        <translation>Ввести &amp;ход</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>Mar&amp;k Pieces in Danger</source>
        <translation>Отмечать &amp;фигуры под боем</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Под боем</translation>
    </message>
    <message>
        <source>Offer &amp;Draw</source>
        <translation>Предложить &amp;ничью</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>Сдатьс&amp;я</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Реванш</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Ана&amp;лизировать</translation>
    </message>
    <message>
        <source>E&amp;xplore Openings</source>
        <translation>Справо&amp;чник дебютов</translation>
    </message>
    <message>
        <source>Sho&amp;w Threat</source>
        <translation>Показать &amp;угрозу</translation>
    </message>
    <message>
        <source>Re&amp;view Game</source>
        <translation>Ра&amp;зобрать партию</translation>
    </message>
    <message>
        <source>Review A&amp;gain</source>
        <translation>Разо&amp;брать заново</translation>
    </message>
    <message>
        <source>Show Wh&amp;y</source>
        <translation>Показать поч&amp;ему</translation>
    </message>
    <message>
        <source>&amp;Retry My Mistakes</source>
        <translation>&amp;Исправить</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>Дви&amp;жки…</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>&amp;Сегодня</translation>
    </message>
    <message>
        <source>&amp;All Practice</source>
        <translation>&amp;Все тренировки</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>&amp;Показать решение</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>&amp;Next Exercise</source>
        <translation>Следующее &amp;упражнение</translation>
    </message>
    <message>
        <source>Open in St&amp;udy</source>
        <translation>&amp;Открыть в «Анализе»</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>&amp;Open PGN as Puzzles…</source>
        <translation>Открыть PGN &amp;как задачи…</translation>
    </message>
    <message>
        <source>Add &amp;Repertoire…</source>
        <translation>&amp;Добавить репертуар…</translation>
    </message>
    <message>
        <source>&amp;Import Puzzle Database…</source>
        <translation>&amp;Импорт базы задач…</translation>
    </message>
    <message>
        <source>&amp;My Games</source>
        <translation>&amp;Мои партии</translation>
    </message>
    <message>
        <source>I&amp;nsights</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>Recently &amp;Deleted</source>
        <translation>&amp;Корзина</translation>
    </message>
    <message>
        <source>&amp;Find This Position</source>
        <translation>&amp;Найти эту позицию</translation>
    </message>
    <message>
        <source>&amp;Import File…</source>
        <translation>&amp;Импорт файла…</translation>
    </message>
    <message>
        <source>&amp;Online Games…</source>
        <translation>&amp;Онлайн-партии…</translation>
    </message>
    <message>
        <source>Remove &amp;Collection…</source>
        <translation>&amp;Удалить коллекцию…</translation>
    </message>
    <message>
        <source>Re&amp;view Selected Games</source>
        <translation>&amp;Разобрать выбранные партии</translation>
    </message>
    <message>
        <source>&amp;Export Selected Games…</source>
        <translation>&amp;Экспорт выбранных партий…</translation>
    </message>
    <message>
        <source>De&amp;lete Selected Games</source>
        <translation>Удалить &amp;выбранные партии</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Со&amp;здать резервную копию…</translation>
    </message>
    <message>
        <source>&amp;Restore from Backup…</source>
        <translation>Восс&amp;тановить из копии…</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Задачи</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>Li&amp;brary</source>
        <translation>&amp;База</translation>
    </message>
    <message>
        <source>&amp;Start of Game</source>
        <translation>&amp;Начало партии</translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation>&amp;Предыдущий ход</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>&amp;Следующий ход</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Последний &amp;ход</translation>
    </message>
    <message>
        <source>Next &amp;Variation</source>
        <translation>Следующий &amp;вариант</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Ав&amp;топоказ</translation>
    </message>
    <message>
        <source>&amp;Flip Board</source>
        <translation>Повернуть &amp;доску</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>Presentat&amp;ion</source>
        <translation>П&amp;резентация</translation>
    </message>
    <message>
        <source>&amp;Demonstration Board…</source>
        <translation>Д&amp;емонстрационная доска…</translation>
    </message>
    <message>
        <source>Read &amp;Out Position</source>
        <translation>&amp;Озвучить позицию</translation>
    </message>
    <message>
        <source>Read Out &amp;Clocks</source>
        <translation>Озву&amp;чить время</translation>
    </message>
    <message>
        <source>The &amp;Rules in Short</source>
        <translation>&amp;Коротко о правилах</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Горячие клавиши</translation>
    </message>
    <message>
        <source>&amp;About chessapp</source>
        <translation>&amp;О программе chessapp</translation>
    </message>
</context>
<context>
    <name>MorePuzzles</name>
    <message>
        <source>Import Puzzle Database</source>
        <translation>Импорт базы задач</translation>
    </message>
    <message>
        <source>Puzzle databases (*.csv *.zst *.bz2 *.xz *.gz *.zip)</source>
        <translation>Базы задач (*.csv *.zst *.bz2 *.xz *.gz *.zip)</translation>
    </message>
    <message>
        <source>Downloading the lichess puzzles</source>
        <translation>Скачивание задач lichess</translation>
    </message>
    <message>
        <source>The download failed.</source>
        <translation>Не удалось скачать.</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Type a move</source>
        <translation>Введите ход</translation>
    </message>
</context>
<context>
    <name>NearbyGames</name>
    <message>
        <source>Games on this network</source>
        <translation>Партии в этой сети</translation>
    </message>
    <message>
        <source>Looking for games on this network…</source>
        <translation>Поиск партий в этой сети…</translation>
    </message>
    <message>
        <source>This network cannot be searched.</source>
        <translation>Поиск в этой сети невозможен.</translation>
    </message>
    <message>
        <source>You can also type the address that the host is shown.</source>
        <translation>Можно также ввести адрес с экрана организатора.</translation>
    </message>
    <message>
        <source>With a clock</source>
        <translation>С часами</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>A game of chess</source>
        <translation>Шахматная партия</translation>
    </message>
</context>
<context>
    <name>NetworkPage</name>
    <message>
        <source>Host a game</source>
        <translation>Создать партию</translation>
    </message>
    <message>
        <source>You choose the clock and colours, and get a code to tell the other player</source>
        <translation>Вы выбираете контроль времени и цвет и получаете код для соперника</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Войти в партию</translation>
    </message>
    <message>
        <source>The other player is hosting, and has told you the code</source>
        <translation>Соперник создал партию и сообщил вам код</translation>
    </message>
    <message>
        <source>Both computers need chessapp, and must be on the same network.</source>
        <translation>Оба компьютера должны быть в одной сети, и на обоих нужен chessapp.</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>&amp;Computer</source>
        <translation>&amp;Компьютер</translation>
    </message>
    <message>
        <source>&amp;Friend</source>
        <translation>Д&amp;руг</translation>
    </message>
    <message>
        <source>Netw&amp;ork</source>
        <translation>&amp;Сеть</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
</context>
<context>
    <name>NewGames</name>
    <message>
        <source>The game is over here. Go back to an earlier move</source>
        <translation>Здесь партия уже окончена. Вернитесь к более раннему ходу</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Покинуть</translation>
    </message>
    <message>
        <source>Leave the network game?</source>
        <translation>Покинуть сетевую партию?</translation>
    </message>
    <message>
        <source>The unfinished game is kept in the Library</source>
        <translation>Недоигранная партия сохранена в базе</translation>
    </message>
</context>
<context>
    <name>NoteEditing</name>
    <message>
        <source>The result went with the moves.</source>
        <translation>Вместе с ходами удалён и результат.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Online Games</source>
        <translation>Онлайн-партии</translation>
    </message>
    <message>
        <source>Name on that site</source>
        <translation>Имя на сайте</translation>
    </message>
    <message>
        <source>These are &amp;my games</source>
        <translation>&amp;Это мои партии</translation>
    </message>
    <message>
        <source>No password is needed. Only the name is sent, and only when you ask for games.</source>
        <translation>Пароль не нужен. Отправляется только имя и только когда вы запрашиваете партии.</translation>
    </message>
    <message>
        <source>&amp;Fetch Games</source>
        <translation>&amp;Загрузить</translation>
    </message>
    <message>
        <source>A name there has two or more letters, digits, _ or -, and no spaces.</source>
        <translation>Имя на сайте&#xa0;— это не меньше двух латинских букв, цифр, знаков _ или -, без пробелов.</translation>
    </message>
</context>
<context>
    <name>OnwardButton</name>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>OpenFile</name>
    <message>
        <source>Stopped: the rest of the file is not listed</source>
        <translation>Остановлено: остаток файла не попал в список</translation>
    </message>
    <message>
        <source>The file has changed on disk, so it is listed anew</source>
        <translation>Файл на диске изменился, поэтому список составлен заново</translation>
    </message>
</context>
<context>
    <name>OpeningsPage</name>
    <message>
        <source>Games to explore</source>
        <translation>Партии для изучения</translation>
    </message>
    <message>
        <source>List them in the Library</source>
        <translation>Показать их в «Базе»</translation>
    </message>
    <message>
        <source>Built-in book</source>
        <translation>Встроенная книга</translation>
    </message>
    <message>
        <source>My games as White</source>
        <translation>Мои партии белыми</translation>
    </message>
    <message>
        <source>My games as Black</source>
        <translation>Мои партии чёрными</translation>
    </message>
    <message>
        <source>All played here</source>
        <translation>Все сыгранные здесь</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Not while a network game is going on.</source>
        <translation>Недоступно, пока идёт сетевая партия.</translation>
    </message>
    <message>
        <source>This diagram lacks a king.</source>
        <translation>На этой диаграмме нет короля.</translation>
    </message>
    <message>
        <source>The book has nothing on this position.</source>
        <translation>В книге нет этой позиции.</translation>
    </message>
    <message>
        <source>None of these games reached this position.</source>
        <translation>Эта позиция не встретилась ни в одной из партий.</translation>
    </message>
    <message>
        <source>With this position</source>
        <translation>С этой позицией</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>This engine has no options.</source>
        <translation>У этого движка нет параметров.</translation>
    </message>
</context>
<context>
    <name>OwnFiles</name>
    <message>
        <source>Open PGN as Puzzles</source>
        <translation>Открыть PGN как задачи</translation>
    </message>
    <message>
        <source>Add Repertoire</source>
        <translation>Добавить репертуар</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>За белых</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>За чёрных</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Which side do you play?</source>
        <translation>За кого вы играете?</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Прочитано лишь частично</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Move</source>
        <translation>Двигать</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>The clipboard holds no game and no position</source>
        <translation>В буфере обмена нет ни партии, ни позиции</translation>
    </message>
    <message>
        <source>There is no game in it</source>
        <translation>Там нет партии</translation>
    </message>
    <message>
        <source>Add All to My Games</source>
        <translation>Добавить все в «Мои партии»</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>More games were pasted</source>
        <translation>Вставлено несколько партий</translation>
    </message>
</context>
<context>
    <name>PersonBox</name>
    <message>
        <source>Type a name, or play as a guest</source>
        <translation>Введите имя или играйте как гость</translation>
    </message>
</context>
<context>
    <name>PlayPlace</name>
    <message>
        <source>Game over</source>
        <translation>Партия окончена</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Есть новости</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>The game is open again. No move was taken back. Redo returns the result</source>
        <translation>Партия снова идёт, все ходы на месте. Команда «Вернуть» восстановит результат</translation>
    </message>
    <message>
        <source>The last move was taken back, with its notes and the result. Redo returns them</source>
        <translation>Последний ход отменён вместе с примечаниями и результатом. Команда «Вернуть» восстановит их</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to play on</source>
        <translation>Это одна из прошлых позиций. Чтобы продолжить, перейдите к последнему ходу</translation>
    </message>
    <message>
        <source>This move is not part of the game. Press End to play on</source>
        <translation>Этот ход не входит в партию. Чтобы продолжить, нажмите End</translation>
    </message>
    <message>
        <source>That side is not yours to move</source>
        <translation>За эту сторону играете не вы</translation>
    </message>
    <message>
        <source>The last game was changed in Study, and is open there</source>
        <translation>Последняя партия изменена в «Анализе» и открыта там</translation>
    </message>
</context>
<context>
    <name>PositionDialog</name>
    <message>
        <source>Set Up Position</source>
        <translation>Расстановка позиции</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Use Position</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Choose &amp;Players…</source>
        <translation>&amp;Выбрать игроков…</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>&amp;Ходят</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Рокировка белых</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Рокировка чёрных</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>&amp;На проходе</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>Н&amp;ачальная</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Очистить</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>Пов&amp;ернуть</translation>
    </message>
    <message>
        <source>Drag pieces on and off the board. By keyboard: arrows, then K for a white king, k for a black one, and so on; Delete removes.</source>
        <translation>Перетаскивайте фигуры на доску и с доски. С клавиатуры: стрелки, затем K&#xa0;— белый король, k&#xa0;— чёрный и так далее; Delete убирает фигуру.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>Назад к доске</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Разные задачи</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>Add a repertoire…</source>
        <translation>Добавить репертуар…</translation>
    </message>
    <message>
        <source>Any PGN file with variations</source>
        <translation>Любой файл PGN с вариантами</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s file…</source>
        <translation>Открыть файл учителя…</translation>
    </message>
    <message>
        <source>A PGN of exercises, with the solutions hidden</source>
        <translation>PGN с упражнениями, решения скрыты</translation>
    </message>
    <message>
        <source>Download the lichess puzzles</source>
        <translation>Скачать задачи lichess</translation>
    </message>
    <message>
        <source>Millions more. Needs about 1 GB of disk</source>
        <translation>Ещё миллионы. Нужно около 1&#xa0;ГБ на диске</translation>
    </message>
    <message>
        <source>Import a puzzle database…</source>
        <translation>Импорт базы задач…</translation>
    </message>
    <message>
        <source>By theme</source>
        <translation>По темам</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>Репертуары</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Ещё задачи</translation>
    </message>
    <message>
        <source>It replaces the one that was imported before</source>
        <translation>Заменит импортированную ранее</translation>
    </message>
    <message>
        <source>lichess_db_puzzle.csv.zst</source>
        <translation>lichess_db_puzzle.csv.zst</translation>
    </message>
    <message>
        <source>Remove this repertoire. Its file and your progress stay</source>
        <translation>Убрать этот репертуар. Его файл и ваши успехи останутся</translation>
    </message>
</context>
<context>
    <name>Practising</name>
    <message>
        <source>All Practice</source>
        <translation>Все тренировки</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Всё сделано</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Здесь пока пусто</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Restart &amp;Now</source>
        <translation>&amp;Перезапустить</translation>
    </message>
    <message>
        <source>This applies from the next start.</source>
        <translation>Вступит в силу при следующем запуске.</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Включить звуки</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Меньше анимации</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Всегда превращать в &amp;ферзя</translation>
    </message>
    <message>
        <source>&amp;Turn the board after each move when two people play</source>
        <translation>При &amp;игре вдвоём поворачивать доску после каждого хода</translation>
    </message>
    <message>
        <source>&amp;Mark my pieces that can be taken for nothing, or too cheaply</source>
        <translation>&amp;Отмечать мои фигуры, которые можно взять даром или слишком дёшево</translation>
    </message>
    <message>
        <source>The computer replies at &amp;once</source>
        <translation>&amp;Компьютер отвечает сразу</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Mo&amp;ves</source>
        <translation>&amp;Ходы</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ок&amp;но</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Доска</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>Фи&amp;гуры</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Стаунтон</translation>
    </message>
    <message>
        <source>From a folder of wK.svg … bP.svg</source>
        <translation>Из папки с wK.svg … bP.svg</translation>
    </message>
    <message>
        <source>Choose a Piece Set</source>
        <translation>Выбор набора фигур</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Презентация</translation>
    </message>
    <message>
        <source>The arrow keys step through the game. Esc leaves.</source>
        <translation>Стрелки листают ходы партии. Esc&#xa0;— выход.</translation>
    </message>
    <message>
        <source>Chess board</source>
        <translation>Шахматная доска</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Move in the preview</source>
        <translation>Ход в окне просмотра</translation>
    </message>
</context>
<context>
    <name>PrintRunner</name>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить в PDF</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>Отправлено на печать</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Подготовка страниц…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>What the engine printed</source>
        <translation>Вывод движка</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>Движок ничего не вывел.</translation>
    </message>
</context>
<context>
    <name>PrintoutDialog</name>
    <message>
        <source>What the Engine Printed</source>
        <translation>Вывод движка</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>What Was Not Understood</source>
        <translation>Что не удалось прочитать</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Where a move cannot be read, its line ends. All else was read as written.</source>
        <translation>На нечитаемом ходе вариант обрывается. Всё остальное прочитано как записано.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>New Profile</source>
        <translation>Новый профиль</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>Изменение профиля</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>A profile keeps your games and scores apart from those of others at this computer.</source>
        <translation>В профиле ваши партии и результаты хранятся отдельно от чужих на этом компьютере.</translation>
    </message>
    <message>
        <source>Your games and scores stay yours under a new name.</source>
        <translation>Ваши партии и результаты сохранятся и под новым именем.</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Remove Profile</source>
        <translation>Удаление профиля</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>ProfileMenu</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Places</source>
        <translation>Разделы</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Show these games</source>
        <translation>Показать эти партии</translation>
    </message>
</context>
<context>
    <name>ReachBoard</name>
    <message>
        <source>Demonstration board</source>
        <translation>Демонстрационная доска</translation>
    </message>
</context>
<context>
    <name>ReplaceNotices</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Make the right move on the board.</source>
        <translation>Сделайте на доске верный ход.</translation>
    </message>
    <message>
        <source>A variation no longer fits.</source>
        <translation>Один из вариантов больше не подходит.</translation>
    </message>
    <message>
        <source>The result was removed.</source>
        <translation>Результат удалён.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Pause &amp;Replay</source>
        <translation>Остановить по&amp;каз</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Ав&amp;топоказ</translation>
    </message>
</context>
<context>
    <name>Retrying</name>
    <message>
        <source>Stop</source>
        <translation>Закончить</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Reviews</source>
        <translation>Разбор партий</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Play from Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>Выполнение разбора</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Retry My Mistakes</source>
        <translation>Исправить ошибки</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Почему?</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>The review has not finished yet</source>
        <translation>Разбор ещё не закончен</translation>
    </message>
    <message>
        <source>There are no mistakes to retry</source>
        <translation>Нет ошибок, которые можно исправить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Whose mistakes?</source>
        <translation>Чьи ошибки?</translation>
    </message>
    <message>
        <source>Choose the side that you played.</source>
        <translation>Выберите, за кого вы играли.</translation>
    </message>
    <message>
        <source>The review stopped, because its moves are no longer on the board</source>
        <translation>Разбор остановлен: его ходов больше нет на доске</translation>
    </message>
    <message>
        <source>Press W on a mistake to see why. Puzzles will drill you on it</source>
        <translation>Нажмите W на ошибке, чтобы увидеть, в чём она. Отработать её можно в «Задачах»</translation>
    </message>
    <message>
        <source>Click a moment, then press W to see it played out</source>
        <translation>Выберите момент и нажмите W, чтобы увидеть его на доске</translation>
    </message>
    <message>
        <source>The review found no mistakes</source>
        <translation>Разбор не нашёл ошибок</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save Game As</source>
        <translation>Сохранить партию как</translation>
    </message>
    <message>
        <source>The window will close when the file is saved</source>
        <translation>Окно закроется, когда файл будет сохранён</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Такой файл уже есть</translation>
    </message>
    <message>
        <source>The last save is still being written</source>
        <translation>Предыдущее сохранение ещё не закончено</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Открыть заново</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>SeatButtons</name>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Claim Draw</source>
        <translation>Потребовать ничью</translation>
    </message>
    <message>
        <source>Offer Draw</source>
        <translation>Предложить ничью</translation>
    </message>
</context>
<context>
    <name>SelectedGames</name>
    <message>
        <source>Continue</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Play on, with its opponent and clocks</source>
        <translation>Продолжить с тем же соперником и часами</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разобрать</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Отменить удаление</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Open in Study</source>
        <translation>Открыть в «Анализе»</translation>
    </message>
    <message>
        <source>First select some games of a collection</source>
        <translation>Сначала выберите партии в коллекции</translation>
    </message>
    <message>
        <source>A network game cannot be deleted while it is being played</source>
        <translation>Сетевую партию нельзя удалить, пока она идёт</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Bringing games back</source>
        <translation>Восстановление партий</translation>
    </message>
    <message>
        <source>It was stopped part of the way.</source>
        <translation>Выполнено только частично.</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Экспорт партий</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Show the square cursor</source>
        <translation>Показать курсор на доске</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Передвинуть курсор</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Pick up or put down a piece</source>
        <translation>Взять или поставить фигуру</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter или пробел</translation>
    </message>
    <message>
        <source>Choose a promotion</source>
        <translation>Выбрать фигуру для превращения</translation>
    </message>
    <message>
        <source>The piece&apos;s letter</source>
        <translation>Буква фигуры</translation>
    </message>
    <message>
        <source>Cancel, or hide the cursor</source>
        <translation>Отменить выбор или скрыть курсор</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Draw an arrow or a circle</source>
        <translation>Нарисовать стрелку или кружок</translation>
    </message>
    <message>
        <source>Right mouse button, with Shift or Alt</source>
        <translation>Правая кнопка мыши, с Shift или Alt</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Right, Space, Page Down or a click</source>
        <translation>Вправо, пробел, Page Down или щелчок</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Left or Page Up</source>
        <translation>Влево или Page Up</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Выйти из презентации</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Презентация</translation>
    </message>
</context>
<context>
    <name>ShowWhy</name>
    <message>
        <source>Back to the Game</source>
        <translation>Назад к партии</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>SideSummary</name>
    <message>
        <source>Accuracy: 100% would be the engine&apos;s own choice at every move</source>
        <translation>Точность: 100%&#xa0;— если каждый ход совпал с выбором движка</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>There is a better move.</source>
        <translation>Есть ход сильнее.</translation>
    </message>
    <message>
        <source>Let&apos;s see why…</source>
        <translation>Посмотрим почему…</translation>
    </message>
    <message>
        <source>To try another move, take this one back with Undo</source>
        <translation>Чтобы попробовать другой ход, нажмите «Отменить»</translation>
    </message>
    <message>
        <source>There is no move left to find here</source>
        <translation>Здесь больше нечего искать</translation>
    </message>
    <message>
        <source>Wait for the other side&apos;s move</source>
        <translation>Нужно дождаться хода соперника</translation>
    </message>
    <message>
        <source>This is an earlier position. Go to the last move to try one</source>
        <translation>Это одна из прошлых позиций. Чтобы пойти, нужно вернуться к последнему ходу</translation>
    </message>
</context>
<context>
    <name>SourceHeader</name>
    <message>
        <source>Whose games these are</source>
        <translation>Чьи это партии</translation>
    </message>
    <message>
        <source>Your own games count in Insights, and Puzzles drills their mistakes.</source>
        <translation>Ваши партии учитываются в «Статистике», а ошибки из них попадают в «Задачи».</translation>
    </message>
    <message>
        <source>If your name is not here, type it as Player.</source>
        <translation>Если вашего имени здесь нет, введите его в поле «Игрок».</translation>
    </message>
    <message>
        <source>Fetch New</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Выбрать все</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Not my games</source>
        <translation>Не мои партии</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>SourceList</name>
    <message>
        <source>Collections</source>
        <translation>Коллекции</translation>
    </message>
</context>
<context>
    <name>StartCards</name>
    <message>
        <source>Play the computer</source>
        <translation>Игра с компьютером</translation>
    </message>
    <message>
        <source>From very gentle to very strong</source>
        <translation>От новичка до очень сильного</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Игра с другом</translation>
    </message>
    <message>
        <source>At this computer, with scores and handicaps</source>
        <translation>За этим компьютером, со счётом и форой</translation>
    </message>
    <message>
        <source>Play over the network</source>
        <translation>Игра по сети</translation>
    </message>
    <message>
        <source>With another computer in your home</source>
        <translation>С другим компьютером у вас дома</translation>
    </message>
    <message>
        <source>New to chess?</source>
        <translation>Вы новичок?</translation>
    </message>
    <message>
        <source>Learn it step by step</source>
        <translation>Научитесь шаг за шагом</translation>
    </message>
</context>
<context>
    <name>Stoppages</name>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>П&amp;ауза</translation>
    </message>
    <message>
        <source>Its clock waits until it is ready.</source>
        <translation>Пока он не готов, его часы стоят.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Restart It</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Have It Forfeit</source>
        <translation>Засчитать поражение</translation>
    </message>
    <message>
        <source>The engine cannot go on</source>
        <translation>Движок не может продолжать</translation>
    </message>
</context>
<context>
    <name>StudyPlace</name>
    <message>
        <source>A copy. Changes here do not reach the game in Play.</source>
        <translation>Это копия. Изменения не затронут партию в разделе «Игра».</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Only partly understood</source>
        <translation>Прочитано лишь частично</translation>
    </message>
    <message>
        <source>The Game</source>
        <translation>Партию</translation>
    </message>
    <message>
        <source>This Copy</source>
        <translation>Эту копию</translation>
    </message>
    <message>
        <source>You have changed this copy. My Games keeps both.</source>
        <translation>Вы изменили эту копию. В «Моих партиях» останутся обе.</translation>
    </message>
    <message>
        <source>Continue which one?</source>
        <translation>Что доигрывать?</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>Game Details</source>
        <translation>Данные партии</translation>
    </message>
    <message>
        <source>YYYY.MM.DD, with ? for what is not known</source>
        <translation>ГГГГ.ММ.ДД, вместо неизвестного&#xa0;— ?</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>1–0  White won</source>
        <translation>1–0  Победа белых</translation>
    </message>
    <message>
        <source>0–1  Black won</source>
        <translation>0–1  Победа чёрных</translation>
    </message>
    <message>
        <source>½–½  Draw</source>
        <translation>½–½  Ничья</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>Другие теги</translation>
    </message>
    <message>
        <source>Other tag</source>
        <translation>Другой тег</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Write the date as in 2024.03.17, or 2024.??.?? if only the year is known</source>
        <translation>Введите дату в виде 2024.03.17 или 2024.??.??, если известен только год</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Белые</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Чёрные</translation>
    </message>
    <message>
        <source>Res&amp;ult</source>
        <translation>&amp;Результат</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Турнир</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Место</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Дата</translation>
    </message>
    <message>
        <source>Rou&amp;nd</source>
        <translation>Т&amp;ур</translation>
    </message>
    <message>
        <source>&amp;Add Tag</source>
        <translation>Д&amp;обавить тег</translation>
    </message>
    <message>
        <source>&amp;Remove Tag</source>
        <translation>Уд&amp;алить тег</translation>
    </message>
</context>
<context>
    <name>TaskPanel</name>
    <message>
        <source>The solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Right. Keep going</source>
        <translation>Верно. Что дальше?</translation>
    </message>
</context>
<context>
    <name>TermsChooser</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Начальная позиция</translation>
    </message>
    <message>
        <source>From the usual start, or paste a position (FEN)</source>
        <translation>Обычная начальная или вставьте свою (FEN)</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>&amp;Часы</translation>
    </message>
</context>
<context>
    <name>UnstoredGames</name>
    <message>
        <source>All games are stored again</source>
        <translation>Все партии снова сохранены</translation>
    </message>
    <message>
        <source>Using another library</source>
        <translation>Используется другая база</translation>
    </message>
    <message>
        <source>A game is not stored</source>
        <translation>Партия не сохранена</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Another chessapp window has changed this game too. My Games keeps both versions.</source>
        <translation>Эту партию изменили и в другом окне chessapp. В «Моих партиях» останутся обе версии.</translation>
    </message>
    <message>
        <source>Two versions</source>
        <translation>Две версии</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Save Games Elsewhere</source>
        <translation>Сохранить партии в файл</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>Two computers play each other. You can pause them at any time</source>
        <translation>Два компьютера играют друг с другом. Партию всегда можно приостановить</translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>To try a move of your own, go back to the game</source>
        <translation>Чтобы попробовать свой ход, вернитесь к партии</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>This diagram lacks a king, so it cannot be played</source>
        <translation>На этой диаграмме нет короля, поэтому играть нельзя</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Your progress was not stored</source>
        <translation>Ваши успехи не сохранены</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Лист с заданиями</translation>
    </message>
    <message>
        <source>Pu&amp;zzles on a theme</source>
        <translation>&amp;Задачи по теме</translation>
    </message>
    <message>
        <source>A PGN &amp;file</source>
        <translation>&amp;Файл PGN</translation>
    </message>
    <message>
        <source>Six positions on a page</source>
        <translation>Шесть позиций на странице</translation>
    </message>
    <message>
        <source>Twelve positions on a page</source>
        <translation>Двенадцать позиций на странице</translation>
    </message>
    <message>
        <source>Mixed themes</source>
        <translation>Разные темы</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Начальная</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Низкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Chess Exercises</source>
        <translation>Шахматные упражнения</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Ch&amp;oose File…</source>
        <translation>&amp;Выбрать файл…</translation>
    </message>
    <message>
        <source>Positions from</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>С&amp;ложность</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Positions on a page</source>
        <translation>Позиций на странице</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>З&amp;аголовок</translation>
    </message>
    <message>
        <source>Positions for a Worksheet</source>
        <translation>Позиции для листа с заданиями</translation>
    </message>
    <message>
        <source>Finding the positions…</source>
        <translation>Поиск позиций…</translation>
    </message>
    <message>
        <source>Choose a file of set-up positions, or of games with a move marked ! or ?.</source>
        <translation>Выберите файл с расставленными позициями или с партиями, где есть ход со знаком «!» или «?».</translation>
    </message>
</context>
<context>
    <name>_Count</name>
    <message>
        <source>Show the next one</source>
        <translation>Показать следующий такой ход</translation>
    </message>
</context>
<context>
    <name>_CrashReporter</name>
    <message>
        <source>Something went wrong inside chessapp.</source>
        <translation>В chessapp произошёл сбой.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Непредвиденная ошибка</translation>
    </message>
</context>
<context>
    <name>_Diagram</name>
    <message>
        <source>Preview of the game</source>
        <translation>Просмотр партии</translation>
    </message>
</context>
<context>
    <name>clocks</name>
    <message>
        <source>1 minute (bullet)</source>
        <translation>1 минута (пуля)</translation>
    </message>
    <message>
        <source>2 minutes + 1 second a move (bullet)</source>
        <translation>2 минуты + 1 секунда на ход (пуля)</translation>
    </message>
    <message>
        <source>3 minutes (blitz)</source>
        <translation>3 минуты (блиц)</translation>
    </message>
    <message>
        <source>3 minutes + 2 seconds a move (blitz)</source>
        <translation>3 минуты + 2 секунды на ход (блиц)</translation>
    </message>
    <message>
        <source>5 minutes (blitz)</source>
        <translation>5 минут (блиц)</translation>
    </message>
    <message>
        <source>5 minutes + 3 seconds a move (blitz)</source>
        <translation>5 минут + 3 секунды на ход (блиц)</translation>
    </message>
    <message>
        <source>10 minutes (rapid)</source>
        <translation>10 минут (рапид)</translation>
    </message>
    <message>
        <source>10 minutes + 5 seconds a move (rapid)</source>
        <translation>10 минут + 5 секунд на ход (рапид)</translation>
    </message>
    <message>
        <source>15 minutes + 10 seconds a move (rapid)</source>
        <translation>15 минут + 10 секунд на ход (рапид)</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 минут</translation>
    </message>
    <message>
        <source>30 minutes, 5 seconds&apos; delay</source>
        <translation>30 минут, задержка 5 секунд</translation>
    </message>
    <message>
        <source>30 minutes + 20 seconds a move</source>
        <translation>30 минут + 20 секунд на ход</translation>
    </message>
    <message>
        <source>60 minutes (classical)</source>
        <translation>60 минут (классика)</translation>
    </message>
    <message>
        <source>90 minutes + 30 seconds a move (classical)</source>
        <translation>90 минут + 30 секунд на ход (классика)</translation>
    </message>
    <message>
        <source>The same, and 30 minutes more after move 40</source>
        <translation>То же и ещё 30 минут после 40-го хода</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>Ладья</translation>
    </message>
    <message>
        <source>Drag the rook to the star.</source>
        <translation>Перетащи ладью на звёздочку.</translation>
    </message>
    <message>
        <source>The rook moves in straight lines. Get both stars.</source>
        <translation>Ладья ходит по прямой. Собери обе звёздочки.</translation>
    </message>
    <message>
        <source>Squares have names: this star is on g6. It takes two moves to get there.</source>
        <translation>У полей есть имена: эта звёздочка стоит на g6. До неё два хода.</translation>
    </message>
    <message>
        <source>The letters and numbers at the edge give each square its name.</source>
        <translation>Имя поля складывается из буквы и цифры на краю доски.</translation>
    </message>
    <message>
        <source>Get all the stars in as few moves as you can.</source>
        <translation>Собери все звёздочки. Чем меньше ходов, тем лучше.</translation>
    </message>
    <message>
        <source>The rook cannot jump over your pawns. Go round them.</source>
        <translation>Ладья не умеет прыгать через твои пешки. Обойди их.</translation>
    </message>
    <message>
        <source>Find the shortest way through all five stars.</source>
        <translation>Найди самый короткий путь через все пять звёздочек.</translation>
    </message>
    <message>
        <source>A rook goes up, down, left or right, as far as it likes.</source>
        <translation>Ладья ходит вверх, вниз, влево и вправо на сколько угодно полей.</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>The bishop moves along slanting lines, called diagonals.</source>
        <translation>Слон ходит по косым линиям. Они называются диагоналями.</translation>
    </message>
    <message>
        <source>Zigzag to both stars.</source>
        <translation>Собери обе звёздочки зигзагом.</translation>
    </message>
    <message>
        <source>This star takes two moves.</source>
        <translation>До этой звёздочки два хода.</translation>
    </message>
    <message>
        <source>A bishop always stays on squares of one colour.</source>
        <translation>Слон всегда остаётся на полях одного цвета.</translation>
    </message>
    <message>
        <source>So you have two: one for the light squares, one for the dark.</source>
        <translation>Поэтому слонов у тебя два: один для белых полей, другой для чёрных.</translation>
    </message>
    <message>
        <source>Find the shortest way through all the stars.</source>
        <translation>Найди самый короткий путь через все звёздочки.</translation>
    </message>
    <message>
        <source>A bishop goes along diagonals, as far as it likes.</source>
        <translation>Слон ходит по диагонали на сколько угодно полей.</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>Ферзь</translation>
    </message>
    <message>
        <source>The queen can move like a rook.</source>
        <translation>Ферзь умеет ходить как ладья.</translation>
    </message>
    <message>
        <source>She can also move like a bishop.</source>
        <translation>А ещё он умеет ходить как слон.</translation>
    </message>
    <message>
        <source>Use both kinds of move to get the stars.</source>
        <translation>Ходи и так, и так, чтобы собрать звёздочки.</translation>
    </message>
    <message>
        <source>She cannot reach this star in one move. Use two.</source>
        <translation>За один ход до этой звёздочки не добраться. Сделай два.</translation>
    </message>
    <message>
        <source>The queen goes the most ways. She is your strongest piece.</source>
        <translation>У ферзя больше всего дорог. Это твоя самая сильная фигура.</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Король</translation>
    </message>
    <message>
        <source>The king takes one small step at a time.</source>
        <translation>Король за ход делает один маленький шаг.</translation>
    </message>
    <message>
        <source>He can step in any direction.</source>
        <translation>Он может шагнуть в любую сторону.</translation>
    </message>
    <message>
        <source>Slanting steps get him there sooner.</source>
        <translation>Наискосок он дойдёт быстрее.</translation>
    </message>
    <message>
        <source>Walk the king to all the stars.</source>
        <translation>Обойди королём все звёздочки.</translation>
    </message>
    <message>
        <source>He cannot jump. Walk round your pawns.</source>
        <translation>Прыгать он не умеет. Обойди свои пешки.</translation>
    </message>
    <message>
        <source>The king is slow, but he matters most. Always keep him safe.</source>
        <translation>Король ходит медленно, но он главнее всех. Всегда береги его.</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares, then one to the side.</source>
        <translation>Конь прыгает буквой «Г»: два поля прямо и одно вбок.</translation>
    </message>
    <message>
        <source>Jump from star to star.</source>
        <translation>Прыгай со звёздочки на звёздочку.</translation>
    </message>
    <message>
        <source>Only the knight can jump over other pieces.</source>
        <translation>Только конь умеет прыгать через другие фигуры.</translation>
    </message>
    <message>
        <source>Each jump lands on the other colour. This star takes two.</source>
        <translation>С каждым прыжком конь меняет цвет поля. До этой звёздочки два прыжка.</translation>
    </message>
    <message>
        <source>This star is close, but it takes three jumps.</source>
        <translation>Звёздочка совсем рядом, но до неё три прыжка.</translation>
    </message>
    <message>
        <source>The knight is the hardest piece to learn, and you did it.</source>
        <translation>Конь&#xa0;— самая трудная фигура, а у тебя всё получилось.</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>Пешка</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, one square at a time.</source>
        <translation>Пешка идёт прямо вперёд, по одному полю за ход.</translation>
    </message>
    <message>
        <source>On its very first move, it may go two squares.</source>
        <translation>Самым первым ходом она может пойти сразу на два поля.</translation>
    </message>
    <message>
        <source>A pawn takes one square diagonally forward. Take the pawn on the star.</source>
        <translation>Пешка бьёт на одно поле вперёд наискосок. Возьми пешку на звёздочке.</translation>
    </message>
    <message>
        <source>A pawn can change its lane only by taking.</source>
        <translation>На другую дорожку пешка переходит, только когда бьёт.</translation>
    </message>
    <message>
        <source>Pawns never go back, so do not walk past a star.</source>
        <translation>Пешки назад не ходят, так что не пройди мимо звёздочки.</translation>
    </message>
    <message>
        <source>At the far side, choose the queen: the pawn turns into her. Get both stars.</source>
        <translation>На краю доски выбери ферзя: пешка превратится в него. Собери обе звёздочки.</translation>
    </message>
    <message>
        <source>Even the smallest piece can grow into a queen.</source>
        <translation>Даже маленькая пешка может вырасти в ферзя.</translation>
    </message>
    <message>
        <source>Taking and checking</source>
        <translation>Взятие и шах</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Взятие</translation>
    </message>
    <message>
        <source>To take a piece, move onto its square.</source>
        <translation>Чтобы взять фигуру, встань на её поле.</translation>
    </message>
    <message>
        <source>Take both black pieces.</source>
        <translation>Возьми обе чёрные фигуры.</translation>
    </message>
    <message>
        <source>Take them all, one after another.</source>
        <translation>Возьми их все, одну за другой.</translation>
    </message>
    <message>
        <source>One pawn guards the other. Take the guard first.</source>
        <translation>Одна пешка защищает другую. Сначала возьми защитницу.</translation>
    </message>
    <message>
        <source>Take them all, and never let your knight be taken.</source>
        <translation>Возьми их все, но не ставь коня под бой.</translation>
    </message>
    <message>
        <source>Take them all, and never let your queen be taken.</source>
        <translation>Возьми их все, но не ставь ферзя под бой.</translation>
    </message>
    <message>
        <source>Before you take, look whether your piece can be taken back.</source>
        <translation>Прежде чем брать, посмотри, не возьмут ли в ответ твою фигуру.</translation>
    </message>
    <message>
        <source>Keeping pieces safe</source>
        <translation>Береги фигуры</translation>
    </message>
    <message>
        <source>The bishop attacks your rook. Move the rook to a safe square.</source>
        <translation>Слон напал на твою ладью. Уведи её на безопасное поле.</translation>
    </message>
    <message>
        <source>Even a pawn can take a knight. Find a safe square for it.</source>
        <translation>Даже пешка может взять коня. Найди для него безопасное поле.</translation>
    </message>
    <message>
        <source>Save your pawn. You can protect it with another pawn.</source>
        <translation>Спаси свою пешку. Её можно защитить другой пешкой.</translation>
    </message>
    <message>
        <source>A protected piece is safe if its taker would be taken too.</source>
        <translation>Фигура защищена, если того, кто её возьмёт, тоже возьмут.</translation>
    </message>
    <message>
        <source>This pawn cannot run. Protect it with your rook.</source>
        <translation>Этой пешке не убежать. Защити её ладьёй.</translation>
    </message>
    <message>
        <source>Your queen is attacked. Taking the attacker can save her too.</source>
        <translation>На твоего ферзя напали. Его можно спасти, если взять нападающего.</translation>
    </message>
    <message>
        <source>Find your piece that is in danger, and save it.</source>
        <translation>Найди свою фигуру, которая в опасности, и спаси её.</translation>
    </message>
    <message>
        <source>After each move of theirs, ask what it attacks.</source>
        <translation>После каждого хода соперника смотри, на что он нападает.</translation>
    </message>
    <message>
        <source>What pieces are worth</source>
        <translation>Ценность фигур</translation>
    </message>
    <message>
        <source>A pawn is worth 1 point, and a knight 3. Take the most.</source>
        <translation>Пешка стоит 1 очко, а конь&#xa0;— 3. Возьми то, что дороже.</translation>
    </message>
    <message>
        <source>A bishop is worth 3, and a rook 5. Take the most.</source>
        <translation>Слон стоит 3 очка, а ладья&#xa0;— 5. Возьми то, что дороже.</translation>
    </message>
    <message>
        <source>The queen is worth 9. Take the most.</source>
        <translation>Ферзь стоит 9 очков. Возьми то, что дороже.</translation>
    </message>
    <message>
        <source>Count what you would lose, too. Which capture wins the most?</source>
        <translation>Считай и то, что отдашь. Какое взятие самое выгодное?</translation>
    </message>
    <message>
        <source>Giving 3 to get 5 is a good trade. Win the most points.</source>
        <translation>Отдать 3 и получить 5&#xa0;— выгодный размен. Выиграй как можно больше очков.</translation>
    </message>
    <message>
        <source>Look at every capture, and win the most points.</source>
        <translation>Проверь все взятия и выиграй как можно больше очков.</translation>
    </message>
    <message>
        <source>Pawn 1, knight 3, bishop 3, rook 5, queen 9. The king has no price.</source>
        <translation>Пешка&#xa0;— 1, конь&#xa0;— 3, слон&#xa0;— 3, ладья&#xa0;— 5, ферзь&#xa0;— 9. А король бесценен.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Шах</translation>
    </message>
    <message>
        <source>Attack the king with your rook. That is called check.</source>
        <translation>Напади на короля ладьёй. Это называется «шах».</translation>
    </message>
    <message>
        <source>Give check with the bishop.</source>
        <translation>Дай шах слоном.</translation>
    </message>
    <message>
        <source>Give check with the knight.</source>
        <translation>Дай шах конём.</translation>
    </message>
    <message>
        <source>Even a pawn can give check.</source>
        <translation>Даже пешка может дать шах.</translation>
    </message>
    <message>
        <source>Give check, but do not let your queen be taken.</source>
        <translation>Дай шах, но не ставь ферзя под бой.</translation>
    </message>
    <message>
        <source>Find a check that loses nothing.</source>
        <translation>Найди шах, после которого ты ничего не потеряешь.</translation>
    </message>
    <message>
        <source>A king in check must be saved at once.</source>
        <translation>Если королю шах, его нужно сразу спасать.</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Защита от шаха</translation>
    </message>
    <message>
        <source>You are in check. Move your king out of the attack.</source>
        <translation>Тебе шах. Уведи короля из-под удара.</translation>
    </message>
    <message>
        <source>A king may never step to a square where he could be taken.</source>
        <translation>Королю нельзя вставать на поле, где его могут взять.</translation>
    </message>
    <message>
        <source>Your king cannot run. Put a piece in between.</source>
        <translation>Твоему королю не убежать. Закрой его другой фигурой.</translation>
    </message>
    <message>
        <source>Nothing can block a knight. Take it.</source>
        <translation>От коня закрыться нельзя. Возьми его.</translation>
    </message>
    <message>
        <source>Get out of check without losing your queen.</source>
        <translation>Защитись от шаха и не потеряй ферзя.</translation>
    </message>
    <message>
        <source>Get out of check, and keep your rook too.</source>
        <translation>Защитись от шаха и сбереги ладью.</translation>
    </message>
    <message>
        <source>Run, block or take? Find a way that loses nothing.</source>
        <translation>Убежать, закрыться или взять? Найди способ ничего не потерять.</translation>
    </message>
    <message>
        <source>There are three ways out of check: run, block, or take.</source>
        <translation>От шаха есть три защиты: убежать, закрыться или взять.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>A check with no way out is checkmate. Find it, and you win.</source>
        <translation>Шах, от которого нет защиты,&#xa0;— это мат. Найди его, и победа твоя.</translation>
    </message>
    <message>
        <source>One rook keeps the king in. Give checkmate with the other.</source>
        <translation>Одна ладья не выпускает короля. Поставь мат другой.</translation>
    </message>
    <message>
        <source>Your king guards the way out. Give checkmate with the queen.</source>
        <translation>Твой король сторожит выход. Поставь мат ферзём.</translation>
    </message>
    <message>
        <source>The king cannot take a protected piece. Give checkmate.</source>
        <translation>Король не может взять защищённую фигуру. Поставь мат.</translation>
    </message>
    <message>
        <source>This king is boxed in by its own pieces. Give checkmate.</source>
        <translation>Этого короля заперли его же фигуры. Поставь мат.</translation>
    </message>
    <message>
        <source>This can happen in a real game. Give checkmate.</source>
        <translation>Так бывает и в настоящей партии. Поставь мат.</translation>
    </message>
    <message>
        <source>Checkmate ends the game. The king is never taken.</source>
        <translation>Мат&#xa0;— это конец партии. Самого короля никогда не берут.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Особые ходы</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>Move the king two squares towards the rook. The rook hops over him.</source>
        <translation>Передвинь короля на два поля к ладье. Ладья перепрыгнет через него.</translation>
    </message>
    <message>
        <source>That is castling. It tucks your king away safely.</source>
        <translation>Это рокировка. Она прячет короля в надёжное место.</translation>
    </message>
    <message>
        <source>You can castle on the long side too.</source>
        <translation>Рокировку можно сделать и в длинную сторону.</translation>
    </message>
    <message>
        <source>The squares between them must be empty. Castle where you can.</source>
        <translation>Поля между королём и ладьёй должны быть пустыми. Сделай рокировку там, где можно.</translation>
    </message>
    <message>
        <source>The king may not cross an attacked square. Castle where you can.</source>
        <translation>Королю нельзя проходить через поле под ударом. Сделай рокировку там, где можно.</translation>
    </message>
    <message>
        <source>He may not land in check either. Castle where you can.</source>
        <translation>Вставать под шах ему тоже нельзя. Сделай рокировку там, где можно.</translation>
    </message>
    <message>
        <source>A rook that has moved cannot castle any more. Use the other one.</source>
        <translation>С ладьёй, которая уже ходила, рокировать нельзя. Выбери другую.</translation>
    </message>
    <message>
        <source>Nor can you castle after the king has moved, or while he is in check.</source>
        <translation>А ещё рокировать нельзя, если король уже ходил или ему шах.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Take it as if it had moved one square.</source>
        <translation>Эта пешка проскочила мимо твоей. Возьми её так, будто она пошла на одно поле.</translation>
    </message>
    <message>
        <source>That is called en passant, which means “in passing”.</source>
        <translation>Это взятие на проходе: пешку берут, когда она проходит мимо.</translation>
    </message>
    <message>
        <source>Take the pawn in passing: go to the square that it skipped.</source>
        <translation>Возьми пешку на проходе: встань на поле, через которое она перескочила.</translation>
    </message>
    <message>
        <source>It works only at once. Take the pawn that has just moved.</source>
        <translation>Так можно брать только сразу. Возьми пешку, которая только что пошла.</translation>
    </message>
    <message>
        <source>Either of your pawns can take en passant.</source>
        <translation>На проходе может взять любая из двух твоих пешек.</translation>
    </message>
    <message>
        <source>The pawn gives check. Take it en passant.</source>
        <translation>Пешка даёт шах. Возьми её на проходе.</translation>
    </message>
    <message>
        <source>Now you play Black. Take the white pawn in passing.</source>
        <translation>Теперь ты играешь чёрными. Возьми белую пешку на проходе.</translation>
    </message>
    <message>
        <source>Only a pawn can take en passant, and only a pawn is taken so.</source>
        <translation>На проходе берёт только пешка и только пешку.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>Move the pawn to the far side, and choose what it becomes.</source>
        <translation>Доведи пешку до края доски и выбери, кем она станет.</translation>
    </message>
    <message>
        <source>That is promotion. Most of the time, choose a queen.</source>
        <translation>Это превращение. Чаще всего выбирай ферзя.</translation>
    </message>
    <message>
        <source>The way ahead is blocked. Promote by taking.</source>
        <translation>Путь вперёд закрыт. Возьми фигуру, и пешка превратится.</translation>
    </message>
    <message>
        <source>Promote the pawn that will not be taken.</source>
        <translation>Преврати ту пешку, которую не смогут взять.</translation>
    </message>
    <message>
        <source>Promote, and give checkmate.</source>
        <translation>Преврати пешку и поставь мат.</translation>
    </message>
    <message>
        <source>You may have two queens. Promote with checkmate.</source>
        <translation>Ферзей может быть и два. Преврати пешку с матом.</translation>
    </message>
    <message>
        <source>Here only a knight gives checkmate.</source>
        <translation>Здесь мат ставит только конь.</translation>
    </message>
    <message>
        <source>A pawn can become a queen, a rook, a bishop or a knight.</source>
        <translation>Пешка может стать ферзём, ладьёй, слоном или конём.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Пат</translation>
    </message>
    <message>
        <source>Leave Black with no move, but give no check. That is stalemate.</source>
        <translation>Оставь чёрных без ходов, но не давай шаха. Это пат.</translation>
    </message>
    <message>
        <source>Stalemate is a draw: nobody wins.</source>
        <translation>Пат&#xa0;— это ничья: никто не побеждает.</translation>
    </message>
    <message>
        <source>Make another stalemate, this time with your king.</source>
        <translation>Поставь ещё один пат, теперь ходом короля.</translation>
    </message>
    <message>
        <source>Take away the last free square, with no check.</source>
        <translation>Отними последнее свободное поле, но без шаха.</translation>
    </message>
    <message>
        <source>When you are winning, stalemate spoils it. Give checkmate instead.</source>
        <translation>Когда ты выигрываешь, пат всё портит. Поставь лучше мат.</translation>
    </message>
    <message>
        <source>Give checkmate, not stalemate.</source>
        <translation>Поставь мат, а не пат.</translation>
    </message>
    <message>
        <source>One more. Be sure that it is check.</source>
        <translation>Ещё раз. Проверь, что это шах.</translation>
    </message>
    <message>
        <source>Always leave the lone king a move, until you give checkmate.</source>
        <translation>Пока не ставишь мат, всегда оставляй одинокому королю ход.</translation>
    </message>
    <message>
        <source>Winning pieces</source>
        <translation>Выигрываем фигуры</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Attack the king and the rook at once. That is a fork.</source>
        <translation>Напади сразу на короля и ладью. Это вилка.</translation>
    </message>
    <message>
        <source>Fork the king and the queen with your knight.</source>
        <translation>Поставь конём вилку королю и ферзю.</translation>
    </message>
    <message>
        <source>A pawn can fork too. Win a piece.</source>
        <translation>Пешка тоже умеет ставить вилку. Выиграй фигуру.</translation>
    </message>
    <message>
        <source>Fork with the bishop, and win a piece.</source>
        <translation>Поставь вилку слоном и выиграй фигуру.</translation>
    </message>
    <message>
        <source>Give check with the queen, and attack the knight as well.</source>
        <translation>Дай шах ферзём и заодно напади на коня.</translation>
    </message>
    <message>
        <source>Find a fork that wins a piece.</source>
        <translation>Найди вилку, которая выигрывает фигуру.</translation>
    </message>
    <message>
        <source>They can save only one piece, so you get the other.</source>
        <translation>Соперник спасёт только одну фигуру, а другая достанется тебе.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Attack the queen so that she cannot leave her king. That is a pin.</source>
        <translation>Напади на ферзя так, чтобы он не мог отойти от своего короля. Это связка.</translation>
    </message>
    <message>
        <source>Pin the rook to the king, and win it.</source>
        <translation>Свяжи ладью, за которой стоит король, и выиграй её.</translation>
    </message>
    <message>
        <source>Pin the queen with your rook.</source>
        <translation>Свяжи ферзя ладьёй.</translation>
    </message>
    <message>
        <source>The knight is pinned already. Attack it again, with a pawn.</source>
        <translation>Конь уже связан. Напади на него ещё раз, пешкой.</translation>
    </message>
    <message>
        <source>Pin the bishop, and win it.</source>
        <translation>Свяжи слона и выиграй его.</translation>
    </message>
    <message>
        <source>Find the pinned piece, and win it.</source>
        <translation>Найди связанную фигуру и выиграй её.</translation>
    </message>
    <message>
        <source>A pinned piece cannot run, so attack it again.</source>
        <translation>Связанной фигуре не убежать, так что напади на неё ещё раз.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Линейный удар</translation>
    </message>
    <message>
        <source>Check the king, and take what stands behind him. That is a skewer.</source>
        <translation>Дай шах королю и возьми то, что стоит за ним. Это линейный удар.</translation>
    </message>
    <message>
        <source>Skewer the king with your bishop.</source>
        <translation>Нанеси слоном линейный удар по королю.</translation>
    </message>
    <message>
        <source>Skewer along a row, and win the rook.</source>
        <translation>Нанеси линейный удар вдоль ряда и выиграй ладью.</translation>
    </message>
    <message>
        <source>Attack the queen, and win the rook behind her.</source>
        <translation>Напади на ферзя и выиграй ладью, которая стоит за ним.</translation>
    </message>
    <message>
        <source>Win the queen with a skewer.</source>
        <translation>Выиграй ферзя линейным ударом.</translation>
    </message>
    <message>
        <source>Find a skewer that wins a piece.</source>
        <translation>Найди линейный удар, который выигрывает фигуру.</translation>
    </message>
    <message>
        <source>A skewer is a pin turned round: the dearer piece is in front.</source>
        <translation>Линейный удар&#xa0;— это связка наоборот: более ценная фигура стоит впереди.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Вскрытое нападение</translation>
    </message>
    <message>
        <source>Give check with the bishop. That uncovers your rook’s attack on the queen.</source>
        <translation>Дай шах слоном. Он откроет дорогу ладье, и она нападёт на ферзя.</translation>
    </message>
    <message>
        <source>Any knight move uncovers a check. Find one that wins the queen.</source>
        <translation>Любой ход коня открывает шах. Найди тот, который выигрывает ферзя.</translation>
    </message>
    <message>
        <source>Uncover a check, and win the rook.</source>
        <translation>Дай вскрытый шах и выиграй ладью.</translation>
    </message>
    <message>
        <source>A pawn can step out of the way too. Win the knight.</source>
        <translation>Пешка тоже может открыть дорогу. Выиграй коня.</translation>
    </message>
    <message>
        <source>Give check with the knight, and uncover your bishop.</source>
        <translation>Дай шах конём и открой дорогу слону.</translation>
    </message>
    <message>
        <source>Find a discovered attack that wins a piece.</source>
        <translation>Найди вскрытое нападение, которое выигрывает фигуру.</translation>
    </message>
    <message>
        <source>One move makes two attacks, and they cannot stop both.</source>
        <translation>Один ход&#xa0;— два нападения, и от обоих сразу не защититься.</translation>
    </message>
    <message>
        <source>From first move to checkmate</source>
        <translation>От первого хода до мата</translation>
    </message>
    <message>
        <source>Starting a game</source>
        <translation>Начало партии</translation>
    </message>
    <message>
        <source>White moves first. Put a pawn in the middle of the board.</source>
        <translation>Первыми ходят белые. Поставь пешку в центр доски.</translation>
    </message>
    <message>
        <source>Bring out a knight or a bishop, to a safe square.</source>
        <translation>Выведи коня или слона на безопасное поле.</translation>
    </message>
    <message>
        <source>Their last move attacks your pawn. Keep it safe.</source>
        <translation>Соперник напал на твою пешку. Сбереги её.</translation>
    </message>
    <message>
        <source>Use all your pieces: bring out a new knight or bishop.</source>
        <translation>Играй всеми фигурами: выведи ещё одного коня или слона.</translation>
    </message>
    <message>
        <source>Castle early, to keep your king safe.</source>
        <translation>Сделай рокировку пораньше, чтобы спрятать короля.</translation>
    </message>
    <message>
        <source>You play Black, and White threatens checkmate. Stop it, and lose nothing.</source>
        <translation>Ты играешь чёрными, и белые грозят матом. Защитись и ничего не потеряй.</translation>
    </message>
    <message>
        <source>Pawns to the middle, knights and bishops out, then castle.</source>
        <translation>Пешки&#xa0;— в центр, коней и слонов&#xa0;— в игру, потом рокировка.</translation>
    </message>
    <message>
        <source>Mate with two rooks</source>
        <translation>Мат двумя ладьями</translation>
    </message>
    <message>
        <source>One rook keeps the king on the edge. Checkmate with the other.</source>
        <translation>Одна ладья держит короля на краю. Поставь мат другой.</translation>
    </message>
    <message>
        <source>Check with each rook in turn, like climbing a ladder.</source>
        <translation>Давай шах ладьями по очереди, будто шагаешь по лесенке.</translation>
    </message>
    <message>
        <source>Climb the ladder until it is checkmate.</source>
        <translation>Шагай по лесенке до самого мата.</translation>
    </message>
    <message>
        <source>When the king comes close, move your rooks far away along their rows.</source>
        <translation>Если король подошёл близко, уведи ладьи подальше по их рядам.</translation>
    </message>
    <message>
        <source>Drive the king to an edge, and give checkmate.</source>
        <translation>Загони короля на край и поставь мат.</translation>
    </message>
    <message>
        <source>Once more, all by yourself.</source>
        <translation>Ещё раз, теперь без помощи.</translation>
    </message>
    <message>
        <source>Two rooks can give checkmate with no help from their king.</source>
        <translation>Две ладьи ставят мат без помощи своего короля.</translation>
    </message>
    <message>
        <source>Mate with the queen</source>
        <translation>Мат ферзём</translation>
    </message>
    <message>
        <source>Put the queen next to the king, where your king protects her.</source>
        <translation>Поставь ферзя вплотную к чужому королю, под защиту своего.</translation>
    </message>
    <message>
        <source>The queen keeps him on the edge. Bring your king, then checkmate.</source>
        <translation>Ферзь держит короля на краю. Подведи своего короля и поставь мат.</translation>
    </message>
    <message>
        <source>Leave him two squares, or it is stalemate. Walk your king up.</source>
        <translation>Оставь ему два поля, иначе будет пат. Подведи своего короля.</translation>
    </message>
    <message>
        <source>Keep the queen a knight’s jump from him, to push him to the edge.</source>
        <translation>Ставь ферзя на ход коня от короля и тесни его к краю.</translation>
    </message>
    <message>
        <source>Push him to the edge, bring your king, and checkmate.</source>
        <translation>Оттесни его к краю, подведи своего короля и поставь мат.</translation>
    </message>
    <message>
        <source>The queen pushes, your king helps, and you watch for stalemate.</source>
        <translation>Ферзь теснит, король помогает, а ты следишь, чтобы не было пата.</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Мат ладьёй</translation>
    </message>
    <message>
        <source>When the kings face each other, a check on the edge is mate.</source>
        <translation>Когда короли стоят друг напротив друга, шах на краю доски&#xa0;— это мат.</translation>
    </message>
    <message>
        <source>Bring your king closer first, and then give checkmate.</source>
        <translation>Сначала подведи своего короля, а потом поставь мат.</translation>
    </message>
    <message>
        <source>Take away his way out with the rook, and then give checkmate.</source>
        <translation>Отрежь ему выход ладьёй, а потом поставь мат.</translation>
    </message>
    <message>
        <source>The rook holds him on the edge. Chase him with your king.</source>
        <translation>Ладья держит его на краю. Догоняй его своим королём.</translation>
    </message>
    <message>
        <source>The rook makes a box. Make it smaller, and keep the rook protected.</source>
        <translation>Ладья строит клетку. Сжимай её и не оставляй ладью без защиты.</translation>
    </message>
    <message>
        <source>Box him in, bring your king, and checkmate.</source>
        <translation>Запри его в клетке, подведи своего короля и поставь мат.</translation>
    </message>
    <message>
        <source>The rook makes the box, and your king helps to shrink it.</source>
        <translation>Ладья строит клетку, а твой король помогает её сжимать.</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>Король и пешка</translation>
    </message>
    <message>
        <source>The black king is too far away. Run, and promote your pawn.</source>
        <translation>Чёрный король слишком далеко. Беги пешкой в ферзи.</translation>
    </message>
    <message>
        <source>Your king guards the pawn’s path. Promote it.</source>
        <translation>Твой король охраняет путь пешки. Проведи её в ферзи.</translation>
    </message>
    <message>
        <source>Your king leads the way. Step aside, then promote the pawn.</source>
        <translation>Твой король идёт первым. Уступи пешке дорогу и проведи её в ферзи.</translation>
    </message>
    <message>
        <source>Face the other king, so that he must give way. That is the opposition.</source>
        <translation>Встань напротив чужого короля, и ему придётся уступить дорогу. Это оппозиция.</translation>
    </message>
    <message>
        <source>He is facing you. Use a pawn move, so that he must step aside.</source>
        <translation>Он стоит напротив. Пойди пешкой, и ему придётся отойти.</translation>
    </message>
    <message>
        <source>King first, pawn behind. Promote it.</source>
        <translation>Король впереди, пешка следом. Проведи её в ферзи.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn, and push it last.</source>
        <translation>Держи короля впереди пешки, а её двигай в последнюю очередь.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>{side} may castle kingside</source>
        <translation>{side} могут сделать короткую рокировку</translation>
    </message>
    <message>
        <source>{side} may castle queenside</source>
        <translation>{side} могут сделать длинную рокировку</translation>
    </message>
</context>
<context>
    <name>edits</name>
    <message>
        <source>the added moves</source>
        <translation>добавление ходов</translation>
    </message>
    <message>
        <source>the moves played since</source>
        <translation>ходы, сделанные позже</translation>
    </message>
    <message>
        <source>promoting the variation</source>
        <translation>повышение варианта</translation>
    </message>
    <message>
        <source>deleting moves</source>
        <translation>удаление ходов</translation>
    </message>
    <message>
        <source>restoring moves</source>
        <translation>восстановление ходов</translation>
    </message>
    <message>
        <source>the game&apos;s details</source>
        <translation>правка данных партии</translation>
    </message>
    <message>
        <source>replacing the move</source>
        <translation>замена хода</translation>
    </message>
    <message>
        <source>the arrows and circles</source>
        <translation>стрелки и кружки</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>разбор</translation>
    </message>
    <message>
        <source>the comment</source>
        <translation>комментарий</translation>
    </message>
    <message>
        <source>the glyph</source>
        <translation>знак оценки</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>{loser} resigned</source>
        <translation>{loser} {loser:p=сдались;сдаётся}</translation>
    </message>
    <message>
        <source>{loser} ran out of time</source>
        <translation>{loser} {loser:p=просрочили время;проигрывает по времени}</translation>
    </message>
    <message>
        <source>{loser} forfeited the game</source>
        <translation>{loser} {loser:p=получают;получает} техническое поражение</translation>
    </message>
    <message>
        <source>Threefold repetition</source>
        <translation>Троекратное повторение</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>Одна и та же позиция возникла три раза.</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Правило 50 ходов</translation>
    </message>
    <message>
        <source>For fifty moves nothing was taken, and no pawn moved.</source>
        <translation>Пятьдесят ходов не было ни взятий, ни ходов пешками.</translation>
    </message>
    <message>
        <source>The other side&apos;s pieces could never mate, so it cannot win.</source>
        <translation>Фигурами другой стороны мат не поставить, поэтому выиграть она не может.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Пат</translation>
    </message>
    <message>
        <source>Insufficient material</source>
        <translation>Недостаточно материала</translation>
    </message>
    <message>
        <source>Neither side has the pieces left to give checkmate.</source>
        <translation>Ни одной из сторон не хватает фигур для мата.</translation>
    </message>
    <message>
        <source>Dead position</source>
        <translation>Мёртвая позиция</translation>
    </message>
    <message>
        <source>Fivefold repetition</source>
        <translation>Пятикратное повторение</translation>
    </message>
    <message>
        <source>The same position has come up five times.</source>
        <translation>Одна и та же позиция возникла пять раз.</translation>
    </message>
    <message>
        <source>Seventy-five-move rule</source>
        <translation>Правило 75 ходов</translation>
    </message>
    <message>
        <source>For seventy-five moves nothing was taken, and no pawn moved.</source>
        <translation>Семьдесят пять ходов не было ни взятий, ни ходов пешками.</translation>
    </message>
    <message>
        <source>Both players agreed</source>
        <translation>По соглашению сторон</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Время истекло</translation>
    </message>
    <message>
        <source>One side resigned</source>
        <translation>Одна из сторон сдалась</translation>
    </message>
    <message>
        <source>The arbiter&apos;s result: {result}</source>
        <translation>Решение судьи: {result}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name:p=Победа;Побеждает} {name:gen}</translation>
    </message>
    <message>
        <source>No moves from here let the other side give checkmate, so it cannot win.</source>
        <translation>Другая сторона не поставит мат ни при каких ходах, поэтому выиграть она не может.</translation>
    </message>
    <message>
        <source>The pawns block the way for good. Neither side can ever give checkmate.</source>
        <translation>Пешки навсегда перекрыли дорогу. Мат уже никто не поставит.</translation>
    </message>
    <message>
        <source>{name} must take {piece}. Then neither side can ever give checkmate.</source>
        <translation>{name} {name:p=могут;может} только взять {piece:acc}. После этого мат уже никто не поставит.</translation>
    </message>
    <message>
        <source>Whatever is played from here, neither side can ever give checkmate.</source>
        <translation>Как ни играй, мат уже никто не поставит.</translation>
    </message>
    <message>
        <source>{name} has no move, but the king is not in check.</source>
        <translation>{name} не {name:p=могут;может} сделать ход, но шаха королю нет.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} attacks it, and cannot be taken or blocked.</source>
        <translation>Королю не спастись. На него нападает {checkers}, и ни взять {checkers:f=её;его}, ни закрыться нельзя.</translation>
    </message>
    <message>
        <source>The king cannot escape. {checkers:Nom} both attack it, so it would have to move.</source>
        <translation>Королю не спастись. На него нападают сразу {checkers}, а отойти некуда.</translation>
    </message>
    <message>
        <source>the other king</source>
        <translation>другой король | gender: m</translation>
    </message>
    <message>
        <source>On {squares} {piece} would take it.</source>
        <translation>На {squares} его возьмёт {piece}.</translation>
    </message>
    <message>
        <source>Its own piece is in the way on {squares}.</source>
        <translation>На {squares} мешает своя же фигура.</translation>
    </message>
    <message>
        <source>Its own pieces are in the way on {squares}.</source>
        <translation>На {squares} мешают свои же фигуры.</translation>
    </message>
    <message>
        <source>{piece} must shield the king from {pinner}: it is pinned.</source>
        <translation>{piece:Nom} закрывает короля от {pinner:gen} и потому {piece:f=связана;связан}.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>{engine} does not play {variant}</source>
        <translation>{engine} не поддерживает вариант «{variant}»</translation>
    </message>
    <message>
        <source>{engine} could not be started: {path} is missing or is not a program</source>
        <translation>{engine} не запускается: файла {path} нет, или это не программа</translation>
    </message>
    <message>
        <source>{engine} has stopped answering</source>
        <translation>{engine} больше не отвечает</translation>
    </message>
    <message>
        <source>{engine} does not answer. It may not be a UCI chess engine</source>
        <translation>{engine} не отвечает. Возможно, это не шахматный движок UCI</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly</source>
        <translation>{engine} неожиданно завершил работу</translation>
    </message>
    <message>
        <source>{engine} stopped unexpectedly, with code {code}</source>
        <translation>{engine} неожиданно завершил работу с кодом {code}</translation>
    </message>
    <message>
        <source>{engine} is flooding the program with output</source>
        <translation>{engine} выводит слишком много данных</translation>
    </message>
    <message>
        <source>{engine} played an illegal move, {move}. {reason}</source>
        <translation>{engine} сделал невозможный ход {move}. {reason}</translation>
    </message>
    <message>
        <source>The built-in engine</source>
        <translation>Встроенный движок</translation>
    </message>
    <message>
        <source>{engine} gives no scores, so it cannot judge moves</source>
        <translation>{engine} не выдаёт оценок и не может судить о ходах</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>{engine} is working.</source>
        <translation>{engine} работает.</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} загружается…</translation>
    </message>
    <message>
        <source>{reason} It printed:</source>
        <translation>{reason} Его вывод:</translation>
    </message>
</context>
<context>
    <name>events</name>
    <message>
        <source>Casual game</source>
        <translation>Товарищеская партия</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Матч</translation>
    </message>
</context>
<context>
    <name>exercises</name>
    <message>
        <source>Look at {piece}.</source>
        <translation>Стоит присмотреться к {piece:dat}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}.</source>
        <translation>Нужно пойти {piece:ins} на поле {square}.</translation>
    </message>
    <message>
        <source>Move {piece} to {square}, and make it a {choice}.</source>
        <translation>Нужно пойти {piece:ins} на поле {square} и превратить её в {choice:acc}.</translation>
    </message>
    <message>
        <source>The game went {move}. {note}</source>
        <translation>В партии было {move}. {note}</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Именно так и было сыграно в партии.</translation>
    </message>
    <message>
        <source>That is not clearly better than the move from the game.</source>
        <translation>Это немногим лучше хода из партии.</translation>
    </message>
    <message>
        <source>You played {move} here. Find a better move.</source>
        <translation>Здесь вы сыграли {move}. Найдите ход сильнее.</translation>
    </message>
    <message>
        <source>The pattern to see: {theme}.</source>
        <translation>Тема позиции: «{theme}».</translation>
    </message>
    <message>
        <source>Puzzle {id}</source>
        <translation>Задача {id}</translation>
    </message>
    <message>
        <source>Look at every check, capture and threat.</source>
        <translation>Проверьте все шахи, взятия и угрозы.</translation>
    </message>
    <message>
        <source>This leaves too few pieces for anyone to win.</source>
        <translation>Фигур остаётся так мало, что никто не выиграет.</translation>
    </message>
    <message>
        <source>That is no bad move, but there is a stronger one.</source>
        <translation>Ход неплохой, но есть сильнее.</translation>
    </message>
    <message>
        <source>After {reply} the chance is gone. {standing}.</source>
        <translation>После {reply} шанс упущен. {standing}.</translation>
    </message>
    <message>
        <source>Play the move of your repertoire.</source>
        <translation>Сделайте ход из своего репертуара.</translation>
    </message>
    <message>
        <source>That move is not in your repertoire.</source>
        <translation>Этого хода нет в вашем репертуаре.</translation>
    </message>
    <message>
        <source>Your repertoire also has {moves}.</source>
        <translation>В вашем репертуаре есть ещё {moves}.</translation>
    </message>
    <message>
        <source>That works too. The file has {move}.</source>
        <translation>Так тоже можно. В файле указано {move}.</translation>
    </message>
    <message numerus="yes">
        <source>Give checkmate in {count} moves.</source>
        <translation>
            <numerusform>Поставьте мат в {count} ход.</numerusform>
            <numerusform>Поставьте мат в {count} хода.</numerusform>
            <numerusform>Поставьте мат в {count} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give checkmate in one move.</source>
        <translation>Поставьте мат в один ход.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Найдите лучший ход.</translation>
    </message>
</context>
<context>
    <name>fen</name>
    <message>
        <source>The FEN is empty</source>
        <translation>FEN пуст</translation>
    </message>
    <message>
        <source>A FEN has six fields, but this has {count}</source>
        <translation>В FEN должно быть шесть полей, а здесь их {count}</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not {text!r}</source>
        <translation>Очередь хода обозначается буквой w или b, а не {text!r}</translation>
    </message>
    <message>
        <source>The en passant field {text!r} is not a square</source>
        <translation>Для взятия на проходе указано {text!r}, а такого поля нет</translation>
    </message>
    <message>
        <source>The halfmove clock {text!r} is not a count of moves</source>
        <translation>Счётчик полуходов {text!r}&#xa0;— не число ходов</translation>
    </message>
    <message>
        <source>The move number {text!r} is not a count of moves</source>
        <translation>Номер хода {text!r}&#xa0;— не число ходов</translation>
    </message>
    <message>
        <source>A board has 8 ranks, but this FEN has {count}</source>
        <translation>На доске 8 горизонталей, а в этом FEN их {count}</translation>
    </message>
    <message>
        <source>{symbol!r} on rank {rank} is not a piece</source>
        <translation>{symbol!r} на горизонтали {rank}&#xa0;— не фигура</translation>
    </message>
    <message>
        <source>Rank {rank} has {count} files instead of 8</source>
        <translation>На горизонтали {rank} должно быть 8 полей, а их {count}</translation>
    </message>
    <message>
        <source>The castling field {text!r} may hold only K, Q, k, q, file letters or -</source>
        <translation>В поле рокировок {text!r} допустимы только K, Q, k, q, буквы вертикалей или -</translation>
    </message>
    <message>
        <source>That link holds no position and no moves. On its page, copy the PGN or the FEN</source>
        <translation>В этой ссылке нет ни позиции, ни ходов. Скопируйте PGN или FEN на её странице</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{news}. Changes that no longer fit it stay in My Games</source>
        <translation>{news}. Изменения, которые к нему больше не подходят, останутся в «Моих партиях»</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit, which for its size is {size} GB</source>
        <translation>После распаковки архив превышает предел: для его размера это {size}&#xa0;ГБ</translation>
    </message>
    <message>
        <source>This ZIP archive holds no PGN file</source>
        <translation>В этом ZIP-архиве нет файла PGN</translation>
    </message>
    <message>
        <source>This ZIP archive needs a password. Unpack it first</source>
        <translation>Этот ZIP-архив защищён паролем. Сначала распакуйте его</translation>
    </message>
    <message>
        <source>The archive is cut short, as by a download that did not finish</source>
        <translation>Архив оборван: возможно, он скачан не до конца</translation>
    </message>
    <message>
        <source>The archive is packed in a way that is not supported. Unpack it first</source>
        <translation>Такой способ сжатия не поддерживается. Сначала распакуйте архив</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short ({cause})</source>
        <translation>Архив повреждён или оборван ({cause})</translation>
    </message>
    <message>
        <source>This is not a file</source>
        <translation>Это не файл</translation>
    </message>
    <message>
        <source>This file holds no games</source>
        <translation>В этом файле нет партий</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>That file exists</source>
        <translation>Такой файл уже есть</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translation>Заменить {name}?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Chess games ({patterns})</source>
        <translation>Шахматные партии ({patterns})</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтийская</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>{shown:,} of {games}</source>
        <translation>{shown:,} из {games:gen}</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>ECO</source>
        <translation>ECO</translation>
    </message>
    <message>
        <source>That FEN cannot be used. {reason}</source>
        <translation>Этот FEN не подходит. {reason}</translation>
    </message>
    <message>
        <source>That cannot be pasted. {cause}</source>
        <translation>Не удаётся вставить. {cause}</translation>
    </message>
    <message>
        <source>Add to {name}, or replace all that it holds?</source>
        <translation>Добавить в {name} или заменить всё его содержимое?</translation>
    </message>
    <message>
        <source>Saved in {name}</source>
        <translation>Сохранено в {name}</translation>
    </message>
    <message>
        <source>{name} has no changes to save</source>
        <translation>В {name} нет несохранённых изменений</translation>
    </message>
    <message numerus="yes">
        <source>Saved {count} games in {name}</source>
        <translation>
            <numerusform>В {name} сохранена {count} партия</numerusform>
            <numerusform>В {name} сохранено {count} партии</numerusform>
            <numerusform>В {name} сохранено {count} партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved in {name}, without the moves that were undone. Redo brings them back</source>
        <translation>Сохранено в {name} без отменённых ходов. Команда «Вернуть» восстановит их</translation>
    </message>
    <message>
        <source>{cause}. My Games keeps your changes.</source>
        <translation>{cause}. Изменения сохранены в «Моих партиях».</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Export Board</source>
        <translation>Экспорт доски</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Рисунок SVG (*.svg)</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Сохранено как {name}</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>There is no move to undo</source>
        <translation>Нет хода, который можно отменить</translation>
    </message>
    <message>
        <source>There is no move to redo</source>
        <translation>Нет хода, который можно вернуть</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a third repetition or after fifty quiet moves</source>
        <translation>Потребовать ничью можно только при троекратном повторении или после 50 ходов без взятий и ходов пешками</translation>
    </message>
</context>
<context>
    <name>glyphs</name>
    <message>
        <source>Brilliant move</source>
        <translation>Блестящий ход</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Интересный ход</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>У белых выиграно</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>У белых лучше</translation>
    </message>
    <message>
        <source>White is slightly better</source>
        <translation>У белых чуть лучше</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Равенство</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Неясная позиция</translation>
    </message>
    <message>
        <source>Black is slightly better</source>
        <translation>У чёрных чуть лучше</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>У чёрных лучше</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>У чёрных выиграно</translation>
    </message>
</context>
<context>
    <name>insights</name>
    <message>
        <source>Opening</source>
        <translation>Дебют | pre: дебюте</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Миттельшпиль | pre: миттельшпиле</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Эндшпиль | pre: эндшпиле</translation>
    </message>
    <message>
        <source>the opening</source>
        <translation>дебют | ins: дебютом | pre: дебюте</translation>
    </message>
    <message>
        <source>the middlegame</source>
        <translation>миттельшпиль | ins: миттельшпилем | pre: миттельшпиле</translation>
    </message>
    <message>
        <source>the endgame</source>
        <translation>эндшпиль | ins: эндшпилем | pre: эндшпиле</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>До 30 секунд | nom: до 30 секунд</translation>
    </message>
    <message>
        <source>30 to 60 seconds</source>
        <translation>30–60 секунд</translation>
    </message>
    <message>
        <source>1 to 3 minutes</source>
        <translation>1–3 минуты</translation>
    </message>
    <message>
        <source>3 to 10 minutes</source>
        <translation>3–10 минут</translation>
    </message>
    <message>
        <source>Over 10 minutes</source>
        <translation>Более 10 минут | nom: более 10 минут</translation>
    </message>
    <message>
        <source>{phase} mistakes</source>
        <translation>Ошибки в {phase:pre}</translation>
    </message>
    <message>
        <source>Work on {phase}: your accuracy there is {low:.0f}%, and {high:.0f}% in {other}.</source>
        <translation>Поработайте над {phase:ins}: там ваша точность {low:.0f}%, а в {other:pre}&#xa0;— {high:.0f}%.</translation>
    </message>
    <message numerus="yes">
        <source>Practise {themes}: you missed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Учитесь находить {themes}: вы упустили {times} за {count:,} партию.</numerusform>
            <numerusform>Учитесь находить {themes}: вы упустили {times} за {count:,} партии.</numerusform>
            <numerusform>Учитесь находить {themes}: вы упустили {times} за {count:,} партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch out for {themes}: you allowed {times} in {count:,} games.</source>
        <translation>
            <numerusform>Остерегайтесь {themes:gen}: вы допустили {times} за {count:,} партию.</numerusform>
            <numerusform>Остерегайтесь {themes:gen}: вы допустили {times} за {count:,} партии.</numerusform>
            <numerusform>Остерегайтесь {themes:gen}: вы допустили {times} за {count:,} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blunders: {time}</source>
        <translation>Зевки: {time:nom}</translation>
    </message>
    <message>
        <source>Watch the clock: in the last minute you blunder on {rate:.0%} of moves, and {usual:.0%} before.</source>
        <translation>Следите за часами: на последней минуте зевки составляют {rate:.0%} ваших ходов, а до неё&#xa0;— {usual:.0%}.</translation>
    </message>
    <message>
        <source>Blunders in the last minute</source>
        <translation>Зевки на последней минуте</translation>
    </message>
    <message>
        <source>All openings</source>
        <translation>Все дебюты</translation>
    </message>
    <message>
        <source>{opening} as {side}</source>
        <translation>{opening} за {side:acc}</translation>
    </message>
    <message numerus="yes">
        <source>Study the {opening} as {side}: you score {score:.0%} in {count:,} games, and {usual:.0%} otherwise.</source>
        <translation>
            <numerusform>Изучите дебют {opening} за {side:acc}: в {count:,} партии вы набрали {score:.0%} очков, а в остальных&#xa0;— {usual:.0%}.</numerusform>
            <numerusform>Изучите дебют {opening} за {side:acc}: в {count:,} партиях вы набрали {score:.0%} очков, а в остальных&#xa0;— {usual:.0%}.</numerusform>
            <numerusform>Изучите дебют {opening} за {side:acc}: в {count:,} партиях вы набрали {score:.0%} очков, а в остальных&#xa0;— {usual:.0%}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Пуля</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Блиц</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Рапид</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Сыграны здесь</translation>
    </message>
    <message>
        <source>Slow games</source>
        <translation>Долгие партии</translation>
    </message>
    <message numerus="yes">
        <source>Drill your repertoire: you left it with {moves} in {count} recent games.</source>
        <translation>
            <numerusform>Повторите репертуар: вы отклонились от него ({moves}) в {count} недавней партии.</numerusform>
            <numerusform>Повторите репертуар: вы отклонились от него ({moves}) в {count} недавних партиях.</numerusform>
            <numerusform>Повторите репертуар: вы отклонились от него ({moves}) в {count} недавних партиях.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prepare for {moves}: your repertoire lacked it in {count} recent games.</source>
        <translation>
            <numerusform>Подготовьте ответ на {moves}: это встретилось в {count} недавней партии, а в репертуаре ответа нет.</numerusform>
            <numerusform>Подготовьте ответ на {moves}: это встретилось в {count} недавних партиях, а в репертуаре ответа нет.</numerusform>
            <numerusform>Подготовьте ответ на {moves}: это встретилось в {count} недавних партиях, а в репертуаре ответа нет.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lan</name>
    <message>
        <source>That cannot be offered now</source>
        <translation>Сейчас это предложить нельзя</translation>
    </message>
    <message>
        <source>That offer no longer stands</source>
        <translation>Это предложение уже не в силе</translation>
    </message>
    <message>
        <source>That clock is not running</source>
        <translation>Эти часы не идут</translation>
    </message>
    <message>
        <source>The connection was lost</source>
        <translation>Соединение потеряно</translation>
    </message>
    <message>
        <source>Nothing was heard for several seconds</source>
        <translation>Несколько секунд не было ответа</translation>
    </message>
    <message>
        <source>The other player closed chessapp</source>
        <translation>Соперник закрыл chessapp</translation>
    </message>
    <message>
        <source>The other player left the game</source>
        <translation>Соперник покинул партию</translation>
    </message>
    <message>
        <source>Too many connections were waiting</source>
        <translation>Слишком много ожидающих подключений</translation>
    </message>
    <message>
        <source>A message was too long</source>
        <translation>Пришло слишком длинное сообщение</translation>
    </message>
    <message>
        <source>A message could not be understood</source>
        <translation>Пришло непонятное сообщение</translation>
    </message>
    <message>
        <source>Too many messages came at once</source>
        <translation>Пришло слишком много сообщений сразу</translation>
    </message>
    <message>
        <source>A message broke the rules of the game</source>
        <translation>Сообщение нарушило правила игры</translation>
    </message>
    <message>
        <source>The two programs use different versions of the network protocol. Update the older one</source>
        <translation>У программ разные версии сетевого протокола. Обновите более старую</translation>
    </message>
    <message>
        <source>The join code is wrong</source>
        <translation>Неверный код входа</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait a minute</source>
        <translation>Слишком много неверных кодов. Подождите минуту</translation>
    </message>
    <message>
        <source>Somebody else has already joined that game</source>
        <translation>В эту партию уже вошёл кто-то другой</translation>
    </message>
    <message>
        <source>The game was taken up in another window</source>
        <translation>Партия продолжена в другом окне</translation>
    </message>
    <message>
        <source>The host has not been away</source>
        <translation>Организатор не отключался</translation>
    </message>
    <message>
        <source>That was meant for another turn</source>
        <translation>Это относилось к другому ходу</translation>
    </message>
    <message>
        <source>That is no way for a game to end</source>
        <translation>Так партия закончиться не может</translation>
    </message>
    <message>
        <source>That kind of chess is not known here</source>
        <translation>Этот вид шахмат здесь неизвестен</translation>
    </message>
</context>
<context>
    <name>learn</name>
    <message>
        <source>Exercise {number}</source>
        <translation>Упражнение {number}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>Пройдено {done} из {count}</translation>
    </message>
    <message numerus="yes">
        <source>{earned} of {count} stars</source>
        <translation>
            <numerusform>{earned} из {count} звезды</numerusform>
            <numerusform>{earned} из {count} звёзд</numerusform>
            <numerusform>{earned} из {count} звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On: {stage}</source>
        <translation>Продолжить: {stage}</translation>
    </message>
    <message>
        <source>Begin: {stage}</source>
        <translation>Начать: {stage}</translation>
    </message>
    <message>
        <source>Some added lessons cannot be used. {faults}</source>
        <translation>Часть добавленных уроков не подходит. {faults}</translation>
    </message>
    <message>
        <source>Moves made: {moves}. For all three stars: {par}.</source>
        <translation>Сделано ходов: {moves}. На три звезды: {par}.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Pawns never go back, so now you cannot finish.</source>
        <translation>Пешки назад не ходят, так что закончить уже не получится.</translation>
    </message>
    <message>
        <source>From there you cannot finish safely.</source>
        <translation>Отсюда без потерь закончить не получится.</translation>
    </message>
    <message>
        <source>Now {piece} gives checkmate.</source>
        <translation>Теперь {piece} ставит мат.</translation>
    </message>
    <message>
        <source>Now {piece} takes your {victim}.</source>
        <translation>Теперь {piece} берёт {victim:f=твою;твоего} {victim:acc}.</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate, only a draw.</source>
        <translation>Шаха нет, и ходов нет: это пат, всего лишь ничья.</translation>
    </message>
    <message>
        <source>It is check, but {piece} takes your {victim}.</source>
        <translation>Это шах, но {piece} берёт {victim:f=твою;твоего} {victim:acc}.</translation>
    </message>
    <message>
        <source>It is check, but the king escapes to {square}.</source>
        <translation>Это шах, но король убегает на {square}.</translation>
    </message>
    <message>
        <source>It is check, but {piece} steps in between.</source>
        <translation>Это шах, но {piece} закрывает короля.</translation>
    </message>
    <message>
        <source>That is check. In stalemate the king is not attacked.</source>
        <translation>Это шах. А при пате на короля никто не нападает.</translation>
    </message>
    <message>
        <source>{piece} can still move, to {square}.</source>
        <translation>{piece:Nom} ещё может пойти на {square}.</translation>
    </message>
    <message>
        <source>A {taken} is worth {points}. You can win more than that.</source>
        <translation>Цена {taken:gen}&#xa0;— {points}. Ты можешь выиграть больше.</translation>
    </message>
    <message>
        <source>That does not attack the king.</source>
        <translation>Этот ход не нападает на короля.</translation>
    </message>
    <message>
        <source>That move takes nothing.</source>
        <translation>Этот ход ничего не берёт.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards a rook.</source>
        <translation>Для рокировки передвинь короля на два поля к ладье.</translation>
    </message>
    <message>
        <source>Move your pawn to the square that the other pawn skipped.</source>
        <translation>Поставь свою пешку на поле, через которое перескочила чужая.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the far side is promoted.</source>
        <translation>Превращается только пешка, которая дошла до края доски.</translation>
    </message>
    <message>
        <source>That puts no pawn on one of the four middle squares.</source>
        <translation>Этот ход не ставит пешку ни на одно из четырёх полей в центре.</translation>
    </message>
    <message>
        <source>That brings no new knight or bishop into play.</source>
        <translation>Этот ход не выводит в игру нового коня или слона.</translation>
    </message>
    <message>
        <source>From there it does not attack two pieces.</source>
        <translation>Отсюда не напасть на две фигуры сразу.</translation>
    </message>
    <message>
        <source>Line up with a piece that has their king behind it.</source>
        <translation>Встань на одну линию с фигурой, за которой стоит её король.</translation>
    </message>
    <message>
        <source>Line up with two of their pieces, the bigger in front.</source>
        <translation>Встань на одну линию с двумя чужими фигурами: более ценная&#xa0;— впереди.</translation>
    </message>
    <message>
        <source>That uncovers no attack by another piece.</source>
        <translation>Этот ход не открывает нападение другой фигуры.</translation>
    </message>
    <message>
        <source>A stage has at most {count} exercises</source>
        <translation>Наибольшее число упражнений на этапе&#xa0;— {count}</translation>
    </message>
    <message>
        <source>Exercise {number}: {reason}</source>
        <translation>Упражнение {number}: {reason}</translation>
    </message>
    <message>
        <source>It holds no exercises</source>
        <translation>В файле нет упражнений</translation>
    </message>
    <message>
        <source>What it says is longer than the limit of {count} letters</source>
        <translation>Текст слишком длинный: наибольшее число букв&#xa0;— {count}</translation>
    </message>
    <message>
        <source>It has neither a Goal tag nor a solution</source>
        <translation>Нет ни тега Goal, ни решения</translation>
    </message>
    <message>
        <source>It has no comment that says what to do</source>
        <translation>Нет комментария с заданием</translation>
    </message>
    <message>
        <source>The side that does not move must have no king</source>
        <translation>У стороны, которая не ходит, не должно быть короля</translation>
    </message>
    <message>
        <source>White must be to move, with a queen, a rook, two rooks or a pawn</source>
        <translation>Ход должен быть за белыми, а у них&#xa0;— ферзь, ладья, две ладьи или пешка</translation>
    </message>
    <message>
        <source>“{goal}” is not a goal here. Use “collect”, “ending”, or some of: {goals}</source>
        <translation>Цели «{goal}» здесь нет. Подходят «collect», «ending» или что-то из списка: {goals}</translation>
    </message>
    <message>
        <source>No solution was found that meets its goal</source>
        <translation>Не найдено решения, которое достигает цели</translation>
    </message>
    <message>
        <source>No check, and no move left: that is stalemate.</source>
        <translation>Шаха нет, и ходов нет: это пат.</translation>
    </message>
    <message>
        <source>Now the king takes your {victim}.</source>
        <translation>Теперь король берёт {victim:f=твою;твоего} {victim:acc}.</translation>
    </message>
    <message>
        <source>That piece cannot give checkmate with only a king.</source>
        <translation>Эта фигура вдвоём с королём мат не поставит.</translation>
    </message>
    <message>
        <source>From {square} the king can stop your pawn. That is only a draw.</source>
        <translation>С поля {square} король остановит твою пешку. Это всего лишь ничья.</translation>
    </message>
    <message>
        <source>That is stalemate, only a draw.</source>
        <translation>Это пат, всего лишь ничья.</translation>
    </message>
    <message>
        <source>Good. Now take your prize.</source>
        <translation>Хорошо. Теперь забирай добычу.</translation>
    </message>
    <message>
        <source>Now {piece} goes to {square}, and you win no piece.</source>
        <translation>Теперь {piece} идёт на {square}, и фигуру тебе не выиграть.</translation>
    </message>
    <message>
        <source>There is a piece to take. Take it now.</source>
        <translation>Здесь можно взять фигуру. Бери её сейчас.</translation>
    </message>
    <message>
        <source>You can take something bigger.</source>
        <translation>Можно взять кое-что поценнее.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>{name} on {site}</source>
        <translation>{name} на {site}</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Already in the library: {count:,}.</source>
        <translation>Уже есть в базе: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, given the new copy&apos;s notes or moves: {count:,}.</source>
        <translation>Из них дополнено новыми примечаниями или ходами: {count:,}.</translation>
    </message>
    <message>
        <source>Of those, left with their own notes: {count:,}.</source>
        <translation>Из них оставлено с прежними примечаниями: {count:,}.</translation>
    </message>
    <message>
        <source>Skipped as variants that are not played here: {count:,}.</source>
        <translation>Пропущено (такие виды шахмат не поддерживаются): {count:,}.</translation>
    </message>
    <message>
        <source>Not readable: {count:,}.</source>
        <translation>Не прочитано: {count:,}.</translation>
    </message>
    <message>
        <source>Games added: {count:,}.</source>
        <translation>Добавлено партий: {count:,}.</translation>
    </message>
    <message>
        <source>Backups of chessapp ({pattern})</source>
        <translation>Резервные копии chessapp ({pattern})</translation>
    </message>
    <message>
        <source>Games, profiles and progress are backed up in {name}</source>
        <translation>Партии, профили и успехи сохранены в резервной копии {name}</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>Проверка {name}</translation>
    </message>
    <message>
        <source>{name} holds {games}. Profiles: {profiles}.

It replaces the games, profiles and progress that are here now. Those are first backed up themselves, so you can go back to them.</source>
        <translation>Копия {name} содержит {games:acc}. Профили: {profiles}.

Она заменит нынешние партии, профили и успехи. Сначала для них тоже будет создана резервная копия, так что к ним можно будет вернуться.</translation>
    </message>
    <message>
        <source>Restored. The library as it was before is in {path}</source>
        <translation>Восстановлено. Прежняя база сохранена в {path}</translation>
    </message>
    <message>
        <source>Deleted game</source>
        <translation>Удалённая партия</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>Прежняя версия</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Kept as</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Удалена</translation>
    </message>
    <message>
        <source>{selected:,} of {games} selected</source>
        <translation>Выбрано {selected:,} из {games:gen}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>Импорт {name}</translation>
    </message>
    <message>
        <source>Fetching {account}</source>
        <translation>Загрузка: {account}</translation>
    </message>
    <message>
        <source>{site} has asked for a pause. Going on in {seconds} s</source>
        <translation>Сайт {site} просит подождать. Продолжим через {seconds}&#xa0;с</translation>
    </message>
    <message>
        <source>Fetching {account}: {count:,} new so far</source>
        <translation>Загрузка: {account}. Новых партий: {count:,}</translation>
    </message>
    <message>
        <source>{counts} Not all was understood.</source>
        <translation>{counts} Прочитать удалось не всё.</translation>
    </message>
    <message>
        <source>Reading your games: {share:.0%}</source>
        <translation>Чтение ваших партий: {share:.0%}</translation>
    </message>
    <message>
        <source>From your {games}</source>
        <translation>Ваша статистика за {games:acc}</translation>
    </message>
    <message>
        <source>{name}, from your {games}</source>
        <translation>{name}, ваша статистика за {games:acc}</translation>
    </message>
    <message>
        <source>Nothing stands out yet. Advice needs a clear pattern in {count} games or more.</source>
        <translation>Пока ничего не выделяется. Для совета нужна явная закономерность, а партий&#xa0;— не меньше {count}.</translation>
    </message>
    <message>
        <source>Remove {name} from the library?

The games that you have opened or reviewed move to My Games. The others are gone, until you import or fetch them again.</source>
        <translation>Удалить «{name}» из базы?

Партии, которые вы открывали или разбирали, перейдут в «Мои партии». Остальные исчезнут, пока вы снова не импортируете или не загрузите их.</translation>
    </message>
    <message>
        <source>Removing {name}</source>
        <translation>Удаление: {name}</translation>
    </message>
    <message>
        <source>Removed {name}</source>
        <translation>Коллекция «{name}» удалена</translation>
    </message>
    <message numerus="yes">
        <source>{count} moves</source>
        <translation>
            <numerusform>{count} ход</numerusform>
            <numerusform>{count} хода</numerusform>
            <numerusform>{count} ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. Games are kept in {name} beside it.</source>
        <translation>{cause}. Партии сохраняются рядом, в {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} games are not stored</source>
        <translation>
            <numerusform>Не сохранена {count} партия</numerusform>
            <numerusform>Не сохранено {count} партии</numerusform>
            <numerusform>Не сохранено {count} партий</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause}. What is not stored is lost if you quit now.</source>
        <translation>{cause}. Если выйти сейчас, несохранённое пропадёт.</translation>
    </message>
    <message>
        <source>{cause}. Nothing is lost while this window is open, and it keeps trying.</source>
        <translation>{cause}. Пока окно открыто, ничего не пропадёт, а попытки сохранить продолжатся.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Сохранено как {name}</translation>
    </message>
    <message>
        <source>Reviewing in the background: {count:,} to go</source>
        <translation>Идёт фоновый разбор, осталось партий: {count:,}</translation>
    </message>
    <message>
        <source>Reviews are paused: {count:,} to go</source>
        <translation>Разбор приостановлен, осталось партий: {count:,}</translation>
    </message>
    <message>
        <source>Deleted {games}</source>
        <translation>{games:f=Удалена;Удалено} {games}</translation>
    </message>
    <message>
        <source>Brought back {games}</source>
        <translation>{games:f=Восстановлена;Восстановлено} {games}</translation>
    </message>
    <message>
        <source>Exporting to {name}</source>
        <translation>Экспорт в {name}</translation>
    </message>
    <message>
        <source>Exported {games}. Damaged, and left out: {left}</source>
        <translation>{games:f=Экспортирована;Экспортировано} {games}. Пропущено повреждённых: {left}</translation>
    </message>
    <message>
        <source>Exported {games}</source>
        <translation>{games:f=Экспортирована;Экспортировано} {games}</translation>
    </message>
    <message>
        <source>Wait for this to end, or cancel it: {work}</source>
        <translation>Дождитесь окончания или отмените: {work}</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <translation>{name}&#xa0;— это вы?</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Я&#xa0;— {name}</translation>
    </message>
    <message>
        <source>Games of {name}</source>
        <translation>Владелец партий: {name}</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>Comment on {move}</source>
        <translation>Комментарий к {move}</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count}&#xa0;с</translation>
    </message>
    <message>
        <source>Type a move, such as {move} or g1f3</source>
        <translation>Введите ход: {move} или g1f3</translation>
    </message>
    <message>
        <source>The variation {move} is now the main line.</source>
        <translation>Вариант {move} стал главным.</translation>
    </message>
    <message>
        <source>Deleted from {move}</source>
        <translation>Удалены ходы начиная с {move}</translation>
    </message>
    <message>
        <source>{result}  By the arbiter</source>
        <translation>{result}  Решение судьи</translation>
    </message>
    <message>
        <source>A tag&apos;s name has only letters, digits and _, unlike “{name}”</source>
        <translation>Имя «{name}» не подходит: в имени тега допустимы только латинские буквы, цифры и _</translation>
    </message>
    <message>
        <source>The game already has a tag {name}</source>
        <translation>Тег {name} в партии уже есть</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>“{text}” is not an address. One looks like 192.168.1.20:{port}</source>
        <translation>«{text}»&#xa0;— не адрес. Пример адреса: 192.168.1.20:{port}</translation>
    </message>
    <message>
        <source>Check that chessapp is allowed in System Settings ▸ Privacy &amp; Security ▸ Local Network</source>
        <translation>Проверьте, разрешён ли доступ для chessapp: Системные настройки ▸ Конфиденциальность и безопасность ▸ Локальная сеть</translation>
    </message>
    <message>
        <source>{minutes:g} min + {seconds} s</source>
        <translation>{minutes:g}&#xa0;мин + {seconds}&#xa0;с</translation>
    </message>
    <message>
        <source>{minutes:g} min</source>
        <translation>{minutes:g}&#xa0;мин</translation>
    </message>
    <message>
        <source>No game can be hosted. {reason}</source>
        <translation>Не удаётся создать партию. {reason}</translation>
    </message>
    <message>
        <source>Shown to the other player</source>
        <translation>Его увидит соперник</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Is the game not in their list? {hint}</source>
        <translation>Партии нет в списке у соперника? {hint}</translation>
    </message>
    <message>
        <source>Address: {addresses}</source>
        <translation>Адрес: {addresses}</translation>
    </message>
    <message>
        <source>Enter the {count} letters and digits that the host is shown</source>
        <translation>Введите {count}-значный код из букв и цифр с экрана организатора</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Подключение к {address}…</translation>
    </message>
    <message>
        <source>Connected to {name}</source>
        <translation>На связи: {name}</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} больше не в игре</translation>
    </message>
    <message>
        <source>Nobody can connect to {address}. {reason}. The game is kept.</source>
        <translation>К {address} никто не может подключиться. {reason}. Партия сохранена.</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Ждём соперника: {name}</translation>
    </message>
    <message>
        <source>{name} has left the game</source>
        <translation>{name} покидает партию</translation>
    </message>
    <message>
        <source>{name} closed chessapp</source>
        <translation>{name} выходит из chessapp</translation>
    </message>
    <message>
        <source>Connection to {name} lost</source>
        <translation>{name}: связь потеряна</translation>
    </message>
    <message numerus="yes">
        <source>The game resumes by itself. After {count} seconds you can claim the win</source>
        <translation>
            <numerusform>Партия возобновится сама. Через {count} секунду можно будет потребовать победу</numerusform>
            <numerusform>Партия возобновится сама. Через {count} секунды можно будет потребовать победу</numerusform>
            <numerusform>Партия возобновится сама. Через {count} секунд можно будет потребовать победу</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is no longer connected. Host or join a new game from the Game menu</source>
        <translation>{name} больше не на связи. Создайте новую партию или войдите в другую через меню «Партия»</translation>
    </message>
    <message>
        <source>No game can be hosted at {address}. {reason}</source>
        <translation>Не удаётся создать партию по адресу {address}. {reason}</translation>
    </message>
    <message>
        <source>Trying {address}</source>
        <translation>Подключение к {address}</translation>
    </message>
    <message>
        <source>The game could not be joined. {reason}</source>
        <translation>Не удалось войти в партию. {reason}</translation>
    </message>
</context>
<context>
    <name>new game</name>
    <message>
        <source>Rating: {rating}</source>
        <translation>Рейтинг: {rating}</translation>
    </message>
    <message>
        <source>{side}&apos;s name</source>
        <translation>Имя игрока за {side:acc}</translation>
    </message>
    <message>
        <source>{side}&apos;s handicap</source>
        <translation>Фора, которую дают {side:nom}</translation>
    </message>
    <message numerus="yes">
        <source>A match of {count} games</source>
        <translation>
            <numerusform>Матч из {count} партии</numerusform>
            <numerusform>Матч из {count} партий</numerusform>
            <numerusform>Матч из {count} партий</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}&apos;s player</source>
        <translation>Игрок за {side:acc}</translation>
    </message>
</context>
<context>
    <name>notation</name>
    <message>
        <source>{text} is ambiguous: more than one {piece} can go there ({origins})</source>
        <translation>Запись {text} неоднозначна: туда могут пойти несколько {piece:genpl} ({origins})</translation>
    </message>
    <message>
        <source>{text!r} is not a move</source>
        <translation>{text!r}&#xa0;— не ход</translation>
    </message>
    <message>
        <source>No piece has the letter {letter}</source>
        <translation>Буква {letter} не обозначает фигуру</translation>
    </message>
    <message>
        <source>No {piece} can move to {square}</source>
        <translation>Ни {piece:f=одна;один} {piece} не может пойти на {square}</translation>
    </message>
    <message>
        <source>{text} is ambiguous: it could be {moves}</source>
        <translation>Запись {text} неоднозначна: подходят {moves}</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>No handicap</source>
        <translation>Без форы</translation>
    </message>
    <message>
        <source>Without a pawn (pawn odds)</source>
        <translation>Без пешки (фора)</translation>
    </message>
    <message>
        <source>Without a knight (knight odds)</source>
        <translation>Без коня (фора)</translation>
    </message>
    <message>
        <source>Without a rook (rook odds)</source>
        <translation>Без ладьи (фора)</translation>
    </message>
    <message>
        <source>Without the queen (queen odds)</source>
        <translation>Без ферзя (фора)</translation>
    </message>
    <message>
        <source>With half the time (time odds)</source>
        <translation>Вдвое меньше времени (фора)</translation>
    </message>
    <message>
        <source>With a fifth of the time (time odds)</source>
        <translation>Впятеро меньше времени (фора)</translation>
    </message>
</context>
<context>
    <name>online</name>
    <message>
        <source>{site} did not give the games of {months}. Try again later</source>
        <translation>Сайт {site} не выдал партии за {months}. Повторите попытку позже</translation>
    </message>
    <message>
        <source>{site} has no player called {name}</source>
        <translation>На {site} нет игрока {name}</translation>
    </message>
    <message>
        <source>The reply from {site} was cut off, or is not a list of games</source>
        <translation>Ответ {site} оборван или не является списком партий</translation>
    </message>
    <message>
        <source>{site} is getting too many requests. Try again later</source>
        <translation>Сайт {site} перегружен запросами. Повторите попытку позже</translation>
    </message>
    <message>
        <source>The connection to {site} failed: {cause}</source>
        <translation>Не удалось соединиться с {site}: {cause}</translation>
    </message>
    <message>
        <source>{site} answered with error {status}. Try again later</source>
        <translation>Сайт {site} ответил ошибкой {status}. Повторите попытку позже</translation>
    </message>
    <message>
        <source>A reply from {site} is larger than the limit of {size} MB</source>
        <translation>Ответ {site} превышает предел в {size}&#xa0;МБ</translation>
    </message>
</context>
<context>
    <name>openings</name>
    <message>
        <source>Advance Variation</source>
        <translation>Вариант с продвижением</translation>
    </message>
    <message>
        <source>Agincourt Defense</source>
        <translation>Защита Азенкур</translation>
    </message>
    <message>
        <source>Alapin Variation</source>
        <translation>Вариант Алапина</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Контргамбит Альбина</translation>
    </message>
    <message>
        <source>Alekhine Defense</source>
        <translation>Защита Алехина</translation>
    </message>
    <message>
        <source>Alekhine Variation</source>
        <translation>Вариант Алехина</translation>
    </message>
    <message>
        <source>Amar Opening</source>
        <translation>Парижский дебют</translation>
    </message>
    <message>
        <source>Amazon Attack</source>
        <translation>Атака амазонки</translation>
    </message>
    <message>
        <source>Amsterdam Attack</source>
        <translation>Амстердамская атака</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Opening</source>
        <translation>Дебют Андерсена</translation>
    </message>
    <message>
        <source>Anglo-Indian Defense</source>
        <translation>Англо-индийская защита</translation>
    </message>
    <message>
        <source>Anglo-Slav Variation</source>
        <translation>Англо-славянский вариант</translation>
    </message>
    <message>
        <source>Australian Defense</source>
        <translation>Австралийская защита</translation>
    </message>
    <message>
        <source>Austrian Attack</source>
        <translation>Австрийская атака</translation>
    </message>
    <message>
        <source>Averbakh Variation</source>
        <translation>Вариант Авербаха</translation>
    </message>
    <message>
        <source>Barnes Defense</source>
        <translation>Защита Барнса</translation>
    </message>
    <message>
        <source>Barnes Opening</source>
        <translation>Дебют Барнса</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Волжский гамбит</translation>
    </message>
    <message>
        <source>Benko Gambit Accepted</source>
        <translation>Принятый волжский гамбит</translation>
    </message>
    <message>
        <source>Benko Gambit Declined</source>
        <translation>Отказанный волжский гамбит</translation>
    </message>
    <message>
        <source>Benoni Defense</source>
        <translation>Защита Бенони</translation>
    </message>
    <message>
        <source>Berlin Defense</source>
        <translation>Берлинская защита</translation>
    </message>
    <message>
        <source>Bird Opening</source>
        <translation>Дебют Бёрда</translation>
    </message>
    <message>
        <source>Bishop&apos;s Gambit</source>
        <translation>Гамбит слона</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Дебют слона</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit</source>
        <translation>Гамбит Блэкмара — Димера</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Accepted</source>
        <translation>Принятый гамбит Блэкмара — Димера</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit Declined</source>
        <translation>Отказанный гамбит Блэкмара — Димера</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit</source>
        <translation>Гамбит Блюменфельда</translation>
    </message>
    <message>
        <source>Blumenfeld Countergambit Accepted</source>
        <translation>Принятый гамбит Блюменфельда</translation>
    </message>
    <message>
        <source>Bogo-Indian Defense</source>
        <translation>Защита Боголюбова</translation>
    </message>
    <message>
        <source>Bogoljubow Defense</source>
        <translation>Защита Боголюбова</translation>
    </message>
    <message>
        <source>Bogoljubow Variation</source>
        <translation>Вариант Боголюбова</translation>
    </message>
    <message>
        <source>Bongcloud Attack</source>
        <translation>Атака Бонгклауд</translation>
    </message>
    <message>
        <source>Borg Defense</source>
        <translation>Защита Борга</translation>
    </message>
    <message>
        <source>Botvinnik Variation</source>
        <translation>Вариант Ботвинника</translation>
    </message>
    <message>
        <source>Budapest Defense</source>
        <translation>Будапештский гамбит</translation>
    </message>
    <message>
        <source>Canard Opening</source>
        <translation>Дебют Канар</translation>
    </message>
    <message>
        <source>Capablanca Variation</source>
        <translation>Вариант Капабланки</translation>
    </message>
    <message>
        <source>Caro-Kann Defense</source>
        <translation>Защита Каро — Канн</translation>
    </message>
    <message>
        <source>Carr Defense</source>
        <translation>Защита Карра</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Каталонское начало</translation>
    </message>
    <message>
        <source>Center Game</source>
        <translation>Центральный дебют</translation>
    </message>
    <message>
        <source>Center Game Accepted</source>
        <translation>Принятый центральный дебют</translation>
    </message>
    <message>
        <source>Central Variation</source>
        <translation>Центральный вариант</translation>
    </message>
    <message>
        <source>Chigorin Defense</source>
        <translation>Защита Чигорина</translation>
    </message>
    <message>
        <source>Chigorin Variation</source>
        <translation>Вариант Чигорина</translation>
    </message>
    <message>
        <source>Classical Attack</source>
        <translation>Классическая атака</translation>
    </message>
    <message>
        <source>Classical Defense</source>
        <translation>Классическая защита</translation>
    </message>
    <message>
        <source>Classical Variation</source>
        <translation>Классический вариант</translation>
    </message>
    <message>
        <source>Clemenz Opening</source>
        <translation>Дебют Клеменца</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрытый вариант</translation>
    </message>
    <message>
        <source>Closed Variation</source>
        <translation>Закрытый вариант</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Система Колле</translation>
    </message>
    <message>
        <source>Czech Defense</source>
        <translation>Чешская защита</translation>
    </message>
    <message>
        <source>Czech Variation</source>
        <translation>Чешский вариант</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Северный гамбит</translation>
    </message>
    <message>
        <source>Danish Gambit Accepted</source>
        <translation>Принятый северный гамбит</translation>
    </message>
    <message>
        <source>Danish Gambit Declined</source>
        <translation>Отказанный северный гамбит</translation>
    </message>
    <message>
        <source>Dragon Variation</source>
        <translation>Вариант дракона</translation>
    </message>
    <message>
        <source>Dresden Opening</source>
        <translation>Дрезденский дебют</translation>
    </message>
    <message>
        <source>Duras Gambit</source>
        <translation>Гамбит Дураса</translation>
    </message>
    <message>
        <source>Dutch Defense</source>
        <translation>Голландская защита</translation>
    </message>
    <message>
        <source>Döry Defense</source>
        <translation>Защита Дёри</translation>
    </message>
    <message>
        <source>East Indian Defense</source>
        <translation>Восточноиндийская защита</translation>
    </message>
    <message>
        <source>Elephant Gambit</source>
        <translation>Центральный контргамбит</translation>
    </message>
    <message>
        <source>English Defense</source>
        <translation>Английская защита</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Английское начало</translation>
    </message>
    <message>
        <source>English Orangutan</source>
        <translation>Английский орангутан</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Гамбит Энглунда</translation>
    </message>
    <message>
        <source>Englund Gambit Declined</source>
        <translation>Отказанный гамбит Энглунда</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Гамбит Эванса</translation>
    </message>
    <message>
        <source>Evans Gambit Declined</source>
        <translation>Отказанный гамбит Эванса</translation>
    </message>
    <message>
        <source>Exchange Variation</source>
        <translation>Разменный вариант</translation>
    </message>
    <message>
        <source>Falkbeer Countergambit</source>
        <translation>Контргамбит Фалькбеера</translation>
    </message>
    <message>
        <source>Fianchetto Defense</source>
        <translation>Защита с фианкетто</translation>
    </message>
    <message>
        <source>Fianchetto Line</source>
        <translation>Продолжение с фианкетто</translation>
    </message>
    <message>
        <source>Fianchetto Variation</source>
        <translation>Вариант с фианкетто</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Построение</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Дебют четырёх коней</translation>
    </message>
    <message>
        <source>Four Knights Variation</source>
        <translation>Вариант четырёх коней</translation>
    </message>
    <message>
        <source>Four Pawns Attack</source>
        <translation>Атака четырёх пешек</translation>
    </message>
    <message>
        <source>French Defense</source>
        <translation>Французская защита</translation>
    </message>
    <message>
        <source>Fried Fox Defense</source>
        <translation>Защита жареной лисы</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Джоко пианиссимо</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Джоко пиано</translation>
    </message>
    <message>
        <source>Global Opening</source>
        <translation>Глобальный дебют</translation>
    </message>
    <message>
        <source>Goldsmith Defense</source>
        <translation>Защита Голдсмита</translation>
    </message>
    <message>
        <source>Greco Gambit</source>
        <translation>Гамбит Греко</translation>
    </message>
    <message>
        <source>Grob Opening</source>
        <translation>Дебют Гроба</translation>
    </message>
    <message>
        <source>Grünfeld Defense</source>
        <translation>Защита Грюнфельда</translation>
    </message>
    <message>
        <source>Gunderam Defense</source>
        <translation>Защита Гундерама</translation>
    </message>
    <message>
        <source>Hippopotamus Defense</source>
        <translation>Защита гиппопотама</translation>
    </message>
    <message>
        <source>Horwitz Defense</source>
        <translation>Защита Горвица</translation>
    </message>
    <message>
        <source>Hungarian Opening</source>
        <translation>Венгерский дебют</translation>
    </message>
    <message>
        <source>Indian Defense</source>
        <translation>Индийская защита</translation>
    </message>
    <message>
        <source>Irish Gambit</source>
        <translation>Ирландский гамбит</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Итальянская партия</translation>
    </message>
    <message>
        <source>Janowski Variation</source>
        <translation>Вариант Яновского</translation>
    </message>
    <message>
        <source>Kan Variation</source>
        <translation>Вариант Кана</translation>
    </message>
    <message>
        <source>Kangaroo Defense</source>
        <translation>Защита кенгуру</translation>
    </message>
    <message>
        <source>Kasparov-Petrosian Variation</source>
        <translation>Вариант Каспарова — Петросяна</translation>
    </message>
    <message>
        <source>Kennedy Variation</source>
        <translation>Вариант Кеннеди</translation>
    </message>
    <message>
        <source>Keres Variation</source>
        <translation>Вариант Кереса</translation>
    </message>
    <message>
        <source>Kieseritzky Gambit</source>
        <translation>Гамбит Кизерицкого</translation>
    </message>
    <message>
        <source>King&apos;s English Variation</source>
        <translation>Королевский вариант</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Королевский гамбит</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Accepted</source>
        <translation>Принятый королевский гамбит</translation>
    </message>
    <message>
        <source>King&apos;s Gambit Declined</source>
        <translation>Отказанный королевский гамбит</translation>
    </message>
    <message>
        <source>King&apos;s Indian Attack</source>
        <translation>Староиндийское начало</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defense</source>
        <translation>Староиндийская защита</translation>
    </message>
    <message>
        <source>King&apos;s Knight Opening</source>
        <translation>Дебют королевского коня</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Game</source>
        <translation>Дебют королевской пешки</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Line</source>
        <translation>Вариант королевской пешки</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Начало королевской пешки</translation>
    </message>
    <message>
        <source>Kádas Opening</source>
        <translation>Дебют Кадаша</translation>
    </message>
    <message>
        <source>Lasker Simul Special</source>
        <translation>Сеансовый дебют Ласкера</translation>
    </message>
    <message>
        <source>Lasker Variation</source>
        <translation>Вариант Ласкера</translation>
    </message>
    <message>
        <source>Lasker-Pelikan Variation</source>
        <translation>Челябинский вариант</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Латышский гамбит</translation>
    </message>
    <message>
        <source>Latvian Gambit Accepted</source>
        <translation>Принятый латышский гамбит</translation>
    </message>
    <message>
        <source>Lemming Defense</source>
        <translation>Защита лемминга</translation>
    </message>
    <message>
        <source>Leningrad Variation</source>
        <translation>Ленинградский вариант</translation>
    </message>
    <message>
        <source>Lion Defense</source>
        <translation>Защита льва</translation>
    </message>
    <message>
        <source>Lion Variation</source>
        <translation>Вариант льва</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Лондонская система</translation>
    </message>
    <message>
        <source>Main Line</source>
        <translation>Главный вариант</translation>
    </message>
    <message>
        <source>Marienbad System</source>
        <translation>Мариенбадская система</translation>
    </message>
    <message>
        <source>Marshall Attack</source>
        <translation>Атака Маршалла</translation>
    </message>
    <message>
        <source>Marshall Gambit</source>
        <translation>Гамбит Маршалла</translation>
    </message>
    <message>
        <source>Maróczy Bind</source>
        <translation>Система Мароци</translation>
    </message>
    <message>
        <source>McCutcheon Variation</source>
        <translation>Вариант Мак-Кэтчона</translation>
    </message>
    <message>
        <source>Meran Variation</source>
        <translation>Меранский вариант</translation>
    </message>
    <message>
        <source>Mexican Defense</source>
        <translation>Мексиканская защита</translation>
    </message>
    <message>
        <source>Mieses Opening</source>
        <translation>Дебют Мизеса</translation>
    </message>
    <message>
        <source>Mikenas Defense</source>
        <translation>Защита Микенаса</translation>
    </message>
    <message>
        <source>Modern Attack</source>
        <translation>Современная атака</translation>
    </message>
    <message>
        <source>Modern Defense</source>
        <translation>Современная защита</translation>
    </message>
    <message>
        <source>Modern Line</source>
        <translation>Современное продолжение</translation>
    </message>
    <message>
        <source>Modern Steinitz Defense</source>
        <translation>Улучшенная защита Стейница</translation>
    </message>
    <message>
        <source>Modern Variation</source>
        <translation>Современный вариант</translation>
    </message>
    <message>
        <source>Montevideo Defense</source>
        <translation>Защита Монтевидео</translation>
    </message>
    <message>
        <source>Morphy Defense</source>
        <translation>Защита Морфи</translation>
    </message>
    <message>
        <source>Najdorf Variation</source>
        <translation>Вариант Найдорфа</translation>
    </message>
    <message>
        <source>Neo-Grünfeld Defense</source>
        <translation>Защита нео-Грюнфельд</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defense</source>
        <translation>Защита Нимцовича</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Дебют Ларсена</translation>
    </message>
    <message>
        <source>Nimzowitsch Defense</source>
        <translation>Дебют Нимцовича</translation>
    </message>
    <message>
        <source>Nimzowitsch Variation</source>
        <translation>Вариант Нимцовича</translation>
    </message>
    <message>
        <source>Normal Variation</source>
        <translation>Обычный вариант</translation>
    </message>
    <message>
        <source>Nyezhmetdinov-Rossolimo Attack</source>
        <translation>Атака Нежметдинова — Россолимо</translation>
    </message>
    <message>
        <source>O&apos;Kelly Variation</source>
        <translation>Вариант О’Келли</translation>
    </message>
    <message>
        <source>Old Indian Defense</source>
        <translation>Древнеиндийская защита</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открытый вариант</translation>
    </message>
    <message>
        <source>Open Defense</source>
        <translation>Открытая защита</translation>
    </message>
    <message>
        <source>Orthodox Defense</source>
        <translation>Ортодоксальная защита</translation>
    </message>
    <message>
        <source>Orthodox Variation</source>
        <translation>Ортодоксальный вариант</translation>
    </message>
    <message>
        <source>Owen Defense</source>
        <translation>Защита Оуэна</translation>
    </message>
    <message>
        <source>Paleface Attack</source>
        <translation>Атака бледнолицых</translation>
    </message>
    <message>
        <source>Panov Attack</source>
        <translation>Атака Панова</translation>
    </message>
    <message>
        <source>Paulsen Variation</source>
        <translation>Вариант Паульсена</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defense</source>
        <translation>Русская партия</translation>
    </message>
    <message>
        <source>Philidor Defense</source>
        <translation>Защита Филидора</translation>
    </message>
    <message>
        <source>Pirc Defense</source>
        <translation>Защита Пирца — Уфимцева</translation>
    </message>
    <message>
        <source>Poisoned Pawn Variation</source>
        <translation>Вариант отравленной пешки</translation>
    </message>
    <message>
        <source>Polerio Defense</source>
        <translation>Защита Полерио</translation>
    </message>
    <message>
        <source>Polish Defense</source>
        <translation>Польская защита</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Дебют Сокольского</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Дебют Понциани</translation>
    </message>
    <message>
        <source>Portuguese Gambit</source>
        <translation>Португальский гамбит</translation>
    </message>
    <message>
        <source>Portuguese Opening</source>
        <translation>Португальское начало</translation>
    </message>
    <message>
        <source>Positional Variation</source>
        <translation>Позиционный вариант</translation>
    </message>
    <message>
        <source>Pseudo Queen&apos;s Indian Defense</source>
        <translation>Псевдоновоиндийская защита</translation>
    </message>
    <message>
        <source>Pterodactyl Defense</source>
        <translation>Защита птеродактиля</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Ферзевый гамбит</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Принятый ферзевый гамбит</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Отказанный ферзевый гамбит</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Accelerated</source>
        <translation>Ускоренная новоиндийская защита</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defense</source>
        <translation>Новоиндийская защита</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Ферзевая пешка</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Game</source>
        <translation>Дебют ферзевых пешек</translation>
    </message>
    <message>
        <source>Quiet Variation</source>
        <translation>Спокойный вариант</translation>
    </message>
    <message>
        <source>Rapport-Jobava System</source>
        <translation>Система Раппорта — Джобавы</translation>
    </message>
    <message>
        <source>Rat Defense</source>
        <translation>Крысиная защита</translation>
    </message>
    <message>
        <source>Retreat Variation</source>
        <translation>Вариант с отступлением</translation>
    </message>
    <message>
        <source>Richter-Rauzer Variation</source>
        <translation>Вариант Рихтера — Раузера</translation>
    </message>
    <message>
        <source>Richter-Veresov Attack</source>
        <translation>Атака Рихтера — Вересова</translation>
    </message>
    <message>
        <source>Robatsch Defense</source>
        <translation>Защита Робача</translation>
    </message>
    <message>
        <source>Rubinstein Opening</source>
        <translation>Дебют Рубинштейна</translation>
    </message>
    <message>
        <source>Rubinstein System</source>
        <translation>Система Рубинштейна</translation>
    </message>
    <message>
        <source>Rubinstein Variation</source>
        <translation>Вариант Рубинштейна</translation>
    </message>
    <message>
        <source>Russian Variation</source>
        <translation>Русская система</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Испанская партия</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Дебют Рети</translation>
    </message>
    <message>
        <source>Saragossa Opening</source>
        <translation>Сарагосское начало</translation>
    </message>
    <message>
        <source>Scandinavian Defense</source>
        <translation>Скандинавская защита</translation>
    </message>
    <message>
        <source>Scandinavian Variation</source>
        <translation>Скандинавский вариант</translation>
    </message>
    <message>
        <source>Scheveningen Variation</source>
        <translation>Схевенингенский вариант</translation>
    </message>
    <message>
        <source>Schliemann Defense</source>
        <translation>Гамбит Яниша</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Шотландский гамбит</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Шотландская партия</translation>
    </message>
    <message>
        <source>Semi-Slav Defense</source>
        <translation>Полуславянская защита</translation>
    </message>
    <message>
        <source>Semi-Slav Defense Accepted</source>
        <translation>Принятая полуславянская защита</translation>
    </message>
    <message>
        <source>Semi-Tarrasch Defense</source>
        <translation>Улучшенная защита Тарраша</translation>
    </message>
    <message>
        <source>Sicilian Defense</source>
        <translation>Сицилианская защита</translation>
    </message>
    <message>
        <source>Slav Defense</source>
        <translation>Славянская защита</translation>
    </message>
    <message>
        <source>Slav Indian</source>
        <translation>Славянско-индийская защита</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit Accepted</source>
        <translation>Принятый гамбит Смита — Морра</translation>
    </message>
    <message>
        <source>Smyslov Variation</source>
        <translation>Вариант Смыслова</translation>
    </message>
    <message>
        <source>Sodium Attack</source>
        <translation>Дебют Дёркина</translation>
    </message>
    <message>
        <source>Spanish Variation</source>
        <translation>Испанский вариант</translation>
    </message>
    <message>
        <source>Spassky Variation</source>
        <translation>Вариант Спасского</translation>
    </message>
    <message>
        <source>Spielmann Variation</source>
        <translation>Вариант Шпильмана</translation>
    </message>
    <message>
        <source>St. George Defense</source>
        <translation>Защита святого Георгия</translation>
    </message>
    <message>
        <source>St. Petersburg Variation</source>
        <translation>Петербургский вариант</translation>
    </message>
    <message>
        <source>Stanley Variation</source>
        <translation>Вариант Стэнли</translation>
    </message>
    <message>
        <source>Staunton Gambit</source>
        <translation>Гамбит Стаунтона</translation>
    </message>
    <message>
        <source>Steinitz Variation</source>
        <translation>Вариант Стейница</translation>
    </message>
    <message>
        <source>Stonewall Variation</source>
        <translation>Каменная стена</translation>
    </message>
    <message>
        <source>Symmetrical Variation</source>
        <translation>Симметричный вариант</translation>
    </message>
    <message>
        <source>Sämisch Variation</source>
        <translation>Вариант Земиша</translation>
    </message>
    <message>
        <source>Taimanov Variation</source>
        <translation>Вариант Тайманова</translation>
    </message>
    <message>
        <source>Tarrasch Defense</source>
        <translation>Защита Тарраша</translation>
    </message>
    <message>
        <source>Tarrasch Variation</source>
        <translation>Вариант Тарраша</translation>
    </message>
    <message>
        <source>Tartakower Variation</source>
        <translation>Вариант Тартаковера</translation>
    </message>
    <message>
        <source>Three Knights Opening</source>
        <translation>Дебют трёх коней</translation>
    </message>
    <message>
        <source>Three Knights Variation</source>
        <translation>Вариант трёх коней</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Атака Торре</translation>
    </message>
    <message>
        <source>Traditional Variation</source>
        <translation>Традиционный вариант</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Атака Тромповского</translation>
    </message>
    <message>
        <source>Two Knights Defense</source>
        <translation>Защита двух коней</translation>
    </message>
    <message>
        <source>Two Knights Variation</source>
        <translation>Вариант двух коней</translation>
    </message>
    <message>
        <source>Valencia Opening</source>
        <translation>Валенсийский дебют</translation>
    </message>
    <message>
        <source>Van Geet Opening</source>
        <translation>Дебют ван Гета</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs Opening</source>
        <translation>Дебют ван Круйса</translation>
    </message>
    <message>
        <source>Vienna Gambit</source>
        <translation>Венский гамбит</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Венская партия</translation>
    </message>
    <message>
        <source>Vulture Defense</source>
        <translation>Защита грифа</translation>
    </message>
    <message>
        <source>Wade Defense</source>
        <translation>Защита Уэйда</translation>
    </message>
    <message>
        <source>Ware Defense</source>
        <translation>Защита Уэра</translation>
    </message>
    <message>
        <source>Ware Opening</source>
        <translation>Дебют Уэра</translation>
    </message>
    <message>
        <source>Winawer Variation</source>
        <translation>Вариант Винавера</translation>
    </message>
    <message>
        <source>Wing Gambit</source>
        <translation>Фланговый гамбит</translation>
    </message>
    <message>
        <source>Yugoslav Attack</source>
        <translation>Югославская атака</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein System</source>
        <translation>Система Юсупова — Рубинштейна</translation>
    </message>
    <message>
        <source>Zaire Defense</source>
        <translation>Заирская защита</translation>
    </message>
    <message>
        <source>Zilbermints Gambit</source>
        <translation>Гамбит Зильберминца</translation>
    </message>
    <message>
        <source>Zukertort Defense</source>
        <translation>Защита Цукерторта</translation>
    </message>
    <message>
        <source>Zukertort Opening</source>
        <translation>Дебют Цукерторта</translation>
    </message>
    <message>
        <source>with Max Lange Defense</source>
        <translation>с защитой Макса Ланге</translation>
    </message>
</context>
<context>
    <name>opponents</name>
    <message>
        <source>Gives pieces away, and often forgets to take yours</source>
        <translation>Подставляет фигуры и часто забывает брать ваши</translation>
    </message>
    <message>
        <source>Likes to take things, and seldom sees your threats</source>
        <translation>Любит всё брать и редко видит ваши угрозы</translation>
    </message>
    <message>
        <source>Attacks early, and leaves pieces unguarded</source>
        <translation>Рано идёт в атаку и оставляет фигуры без защиты</translation>
    </message>
    <message>
        <source>Gets the pieces out, but still drops one now and then</source>
        <translation>Развивает фигуры, но порой ещё зевает их</translation>
    </message>
    <message>
        <source>Sees simple threats, and falls for forks and pins</source>
        <translation>Видит простые угрозы, но попадается на вилки и связки</translation>
    </message>
    <message>
        <source>Plays sensible moves until the position gets sharp</source>
        <translation>Играет разумно, пока позиция не обострится</translation>
    </message>
    <message>
        <source>Punishes loose pieces, but can be outplayed slowly</source>
        <translation>Не прощает зевков, но уступает в долгой борьбе</translation>
    </message>
    <message>
        <source>Spots short combinations, and misses longer ones</source>
        <translation>Находит короткие комбинации, а длинных не видит</translation>
    </message>
    <message>
        <source>Knows the openings and plays soundly, with the odd slip</source>
        <translation>Знает дебюты, играет надёжно и ошибается редко</translation>
    </message>
    <message>
        <source>Presses small advantages, and seldom lets one go</source>
        <translation>Наращивает малейший перевес и редко его упускает</translation>
    </message>
    <message>
        <source>Sharp in tactics, and gives almost nothing away</source>
        <translation>Отлично видит тактику и почти ничего не отдаёт</translation>
    </message>
    <message>
        <source>The engine at full strength: it plays as well as it can</source>
        <translation>Движок в полную силу: играет без поблажек</translation>
    </message>
    <message>
        <source>Another chess program on this computer</source>
        <translation>Другая шахматная программа на этом компьютере</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
</context>
<context>
    <name>pgn</name>
    <message>
        <source>This is not PGN: it holds binary data</source>
        <translation>Это не PGN: в файле двоичные данные</translation>
    </message>
    <message>
        <source>This is not PGN: its format is {name}</source>
        <translation>Это не PGN: формат файла&#xa0;— {name}</translation>
    </message>
    <message>
        <source>With small piece letters this could be the pawn or {other}</source>
        <translation>Когда фигуры записаны строчными буквами, это может быть и ход пешки, и {other}</translation>
    </message>
    <message>
        <source>The piece letters of this game ({letters}) do not show which piece {letter} is</source>
        <translation>По буквам фигур в этой партии ({letters}) не понять, какую фигуру означает {letter}</translation>
    </message>
    <message>
        <source>A variation is never closed</source>
        <translation>Вариант не закрыт</translation>
    </message>
    <message>
        <source>This bracket closes no variation</source>
        <translation>Эта скобка не закрывает ни один вариант</translation>
    </message>
    <message>
        <source>A side that is in check cannot pass</source>
        <translation>Под шахом нельзя пропустить ход</translation>
    </message>
    <message>
        <source>A game may have at most {count} moves</source>
        <translation>Наибольшее число ходов в партии&#xa0;— {count}</translation>
    </message>
    <message>
        <source>Black&apos;s move before this one is missing</source>
        <translation>Перед этим ходом пропущен ход чёрных</translation>
    </message>
    <message>
        <source>A comment is never closed</source>
        <translation>Комментарий не закрыт</translation>
    </message>
    <message>
        <source>The moves after &quot;;&quot; were kept as a comment, since that is what &quot;;&quot; begins</source>
        <translation>Ходы после «;» сохранены как комментарий: с этого знака он и начинается</translation>
    </message>
    <message>
        <source>This is not a move</source>
        <translation>Это не ход</translation>
    </message>
    <message>
        <source>A comment is never opened</source>
        <translation>Комментарий не открыт</translation>
    </message>
    <message>
        <source>Variations may be nested at most {depth} deep</source>
        <translation>Наибольшая глубина вложения вариантов&#xa0;— {depth}</translation>
    </message>
    <message>
        <source>A variation comes before the first move</source>
        <translation>Вариант стоит перед первым ходом</translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation>Не прочитано: {text}</translation>
    </message>
    <message>
        <source>A move follows the result</source>
        <translation>Ход стоит после результата</translation>
    </message>
    <message>
        <source>Best move: {value}.</source>
        <translation>Лучший ход: {value}.</translation>
    </message>
    <message>
        <source>Avoid: {value}.</source>
        <translation>Не стоит играть: {value}.</translation>
    </message>
    <message>
        <source>Mate in {value}.</source>
        <translation>Мат в {value}.</translation>
    </message>
    <message>
        <source>Game {game}, line {line}</source>
        <translation>Партия {game}, строка {line}</translation>
    </message>
    <message>
        <source>The Result tag says {tagged}, but the moves end with {written}</source>
        <translation>В теге Result указано {tagged}, а после ходов стоит {written}</translation>
    </message>
    <message>
        <source>The games that follow are in another encoding, and were not read</source>
        <translation>Следующие партии записаны в другой кодировке и не прочитаны</translation>
    </message>
    <message>
        <source>This is not PGN: it has neither tags nor moves</source>
        <translation>Это не PGN: нет ни тегов, ни ходов</translation>
    </message>
    <message>
        <source>Line {line}: this is not PGN, or one game is larger than {size} MB</source>
        <translation>Строка {line}: это не PGN, или одна партия больше {size}&#xa0;МБ</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>Вариант шахмат {name!r} не поддерживается</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>fox</source>
        <translation>лиса</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>сова</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>кошка</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>медведь</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>панда</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>лягушка</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>лев</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>кролик</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>пингвин</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>собака</translation>
    </message>
    <message>
        <source>koala</source>
        <translation>коала</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>тигр</translation>
    </message>
</context>
<context>
    <name>pieces</name>
    <message>
        <source>K Q R B N C</source>
        <extracomment>King, queen, rook, bishop, knight and chancellor, as moves are written. All must differ.</extracomment>
        <translation>Кр Ф Л С К Ц</translation>
    </message>
    <message>
        <source>piece</source>
        <comment>a bishop or a knight</comment>
        <translation>фигура | gen: фигуры | dat: фигуре | acc: фигуру | ins: фигурой | genpl: фигур | accpl: фигуры | gender: f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король | gen: короля | dat: королю | acc: короля | ins: королём | genpl: королей | accpl: королей | gender: m</translation>
    </message>
    <message>
        <source>A king moves one square at a time</source>
        <translation>Король ходит только на одно поле</translation>
    </message>
    <message>
        <source>A king moves one square, in any direction</source>
        <translation>Король ходит на одно поле в любую сторону</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>ферзь | gen: ферзя | dat: ферзю | acc: ферзя | ins: ферзём | genpl: ферзей | accpl: ферзей | gender: m</translation>
    </message>
    <message>
        <source>A queen moves along a rank, a file or a diagonal</source>
        <translation>Ферзь ходит по горизонтали, вертикали или диагонали</translation>
    </message>
    <message>
        <source>A queen moves in any straight line: up, down, sideways or diagonally</source>
        <translation>Ферзь ходит по любой прямой: вперёд, назад, вбок или наискосок</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ладья | gen: ладьи | dat: ладье | acc: ладью | ins: ладьёй | genpl: ладей | accpl: ладьи | gender: f</translation>
    </message>
    <message>
        <source>A rook moves along a rank or a file</source>
        <translation>Ладья ходит по горизонтали или вертикали</translation>
    </message>
    <message>
        <source>A rook moves in a straight line: up, down or sideways</source>
        <translation>Ладья ходит по прямой: вперёд, назад или вбок</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>слон | gen: слона | dat: слону | acc: слона | ins: слоном | genpl: слонов | accpl: слонов | gender: m</translation>
    </message>
    <message>
        <source>A bishop moves along a diagonal</source>
        <translation>Слон ходит по диагонали</translation>
    </message>
    <message>
        <source>A bishop moves diagonally, so it keeps to squares of one colour</source>
        <translation>Слон ходит наискосок и всегда остаётся на полях одного цвета</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>конь | gen: коня | dat: коню | acc: коня | ins: конём | genpl: коней | accpl: коней | gender: m</translation>
    </message>
    <message>
        <source>A knight jumps two squares one way and one to the side</source>
        <translation>Конь прыгает буквой «Г»: на два поля прямо и на одно вбок</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>канцлер | gen: канцлера | dat: канцлеру | acc: канцлера | ins: канцлером | genpl: канцлеров | accpl: канцлеров | gender: m</translation>
    </message>
    <message>
        <source>A chancellor moves as a rook or as a knight</source>
        <translation>Канцлер ходит как ладья или как конь</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>пешка | gen: пешки | dat: пешке | acc: пешку | ins: пешкой | genpl: пешек | accpl: пешки | gender: f</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two on its first move</source>
        <translation>Пешка ходит на одно поле вперёд, а первым ходом может и на два</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{engine} was stopped while it was loading</source>
        <translation>{engine} остановлен во время загрузки</translation>
    </message>
    <message>
        <source>Undone: {edit}</source>
        <translation>Отменено: {edit}</translation>
    </message>
    <message>
        <source>Redone: {edit}</source>
        <translation>Возвращено: {edit}</translation>
    </message>
    <message>
        <source>Check! {side} to move</source>
        <translation>Шах! {side:p=Ход;Ходит} {side:gen}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>{side:p=Ход;Ходит} {side:gen}</translation>
    </message>
    <message>
        <source>{side} is checkmated</source>
        <translation>{side} {side:p=получили;получает} мат</translation>
    </message>
    <message>
        <source>Looking back. {status}</source>
        <translation>Просмотр. {status}</translation>
    </message>
    <message>
        <source>Paused. {status}</source>
        <translation>Пауза. {status}</translation>
    </message>
    <message>
        <source>{status}. {cause}: a draw can be claimed</source>
        <translation>{status}. {cause}: можно потребовать ничью</translation>
    </message>
    <message>
        <source>{engine} is loading…</source>
        <translation>{engine} загружается…</translation>
    </message>
    <message>
        <source>{move} was a blunder</source>
        <translation>{move}&#xa0;— зевок</translation>
    </message>
    <message>
        <source>The coach missed that move. {reason}</source>
        <translation>Тренер не проверил этот ход. {reason}</translation>
    </message>
    <message>
        <source>After game {number} of {length}</source>
        <translation>После партии {number} из {length}</translation>
    </message>
    <message>
        <source>Game {number} of {length}</source>
        <translation>Партия {number} из {length}</translation>
    </message>
    <message>
        <source>Does {name} resign?</source>
        <translation>{name} {name:p=сдаются;сдаётся}?</translation>
    </message>
    <message>
        <source>{name} declined the draw</source>
        <translation>{name} {name:p=отклоняют;отклоняет} ничью</translation>
    </message>
    <message>
        <source>{name} declined the takeback</source>
        <translation>{name} не {name:p=разрешают;разрешает} вернуть ход</translation>
    </message>
    <message>
        <source>{name} declined the rematch</source>
        <translation>{name} {name:p=отказываются;отказывается} от реванша</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Ждём, что {name:p=ответят;ответит} {name:nom}</translation>
    </message>
    <message>
        <source>{name} offers a draw</source>
        <translation>{name} {name:p=предлагают;предлагает} ничью</translation>
    </message>
    <message>
        <source>{name} asks to take back a move</source>
        <translation>{name} {name:p=просят;просит} вернуть ход</translation>
    </message>
    <message>
        <source>{name} offers a rematch</source>
        <translation>{name} {name:p=предлагают;предлагает} реванш</translation>
    </message>
    <message>
        <source>It is not over, and {name} can claim the win if you leave.</source>
        <translation>Она не окончена: если вы уйдёте, {name:nom} {name:p=смогут;сможет} потребовать победу.</translation>
    </message>
    <message>
        <source>{reason}. The game is kept.</source>
        <translation>{reason}. Партия сохранена.</translation>
    </message>
    <message>
        <source>Hint: move {piece} to {square} ({move})</source>
        <translation>Подсказка: {piece} идёт на {square} ({move})</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>It is larger than the limit of {size} GB</source>
        <translation>Файл превышает предел в {size}&#xa0;ГБ</translation>
    </message>
    <message>
        <source>There are no puzzles of this kind.</source>
        <translation>Таких задач нет.</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>Разные задачи</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>You have done today&apos;s practice. Go on if you like.</source>
        <translation>Тренировка на сегодня выполнена. Если хотите, продолжайте.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} puzzles done.</source>
        <translation>
            <numerusform>Пройдено {done} из {count} задачи.</numerusform>
            <numerusform>Пройдено {done} из {count} задач.</numerusform>
            <numerusform>Пройдено {done} из {count} задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed {times} {things} in your last game.</source>
        <translation>Вы не замечаете {things}: {times} за последнюю партию.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {times} {things} in your last {count} games.</source>
        <translation>
            <numerusform>Вы не замечаете {things}: {times} за {count} последнюю партию.</numerusform>
            <numerusform>Вы не замечаете {things}: {times} за последние {count} партии.</numerusform>
            <numerusform>Вы не замечаете {things}: {times} за последние {count} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>Review a game of yours, and its mistakes come here as cards.</source>
        <translation>Разберите свою партию, и ошибки из неё появятся здесь как карточки.</translation>
    </message>
    <message numerus="yes">
        <source>1 mistake to practise. | {count} mistakes to practise.</source>
        <translation>
            <numerusform>{count} ошибка для повторения.</numerusform>
            <numerusform>{count} ошибки для повторения.</numerusform>
            <numerusform>{count} ошибок для повторения.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have been through all your cards.</source>
        <translation>Вы прошли все свои карточки.</translation>
    </message>
    <message>
        <source>You have no cards yet.</source>
        <translation>У вас пока нет карточек.</translation>
    </message>
    <message numerus="yes">
        <source>{tried} of {count} positions begun.</source>
        <translation>
            <numerusform>Начато {tried} из {count} позиции.</numerusform>
            <numerusform>Начато {tried} из {count} позиций.</numerusform>
            <numerusform>Начато {tried} из {count} позиций.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all for now. Each position comes back in Today when it is due.</source>
        <translation>Пока всё. Каждая позиция появится в разделе «Сегодня», когда придёт срок её повторить.</translation>
    </message>
    <message>
        <source>Exercise {number} of {count}.</source>
        <translation>Упражнение {number} из {count}.</translation>
    </message>
    <message>
        <source>{solved} of {count} solved at the first try.</source>
        <translation>Решено с первой попытки: {solved} из {count}.</translation>
    </message>
    <message>
        <source>That was the last exercise of this file.</source>
        <translation>Это было последнее упражнение в файле.</translation>
    </message>
    <message numerus="yes">
        <source>1 card is due. | {count} cards are due.</source>
        <translation>
            <numerusform>Пора повторить {count} карточку.</numerusform>
            <numerusform>Пора повторить {count} карточки.</numerusform>
            <numerusform>Пора повторить {count} карточек.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat, so it is not rated. You have seen all the others.</source>
        <translation>Это повтор, он не влияет на рейтинг. Все остальные задачи вы уже видели.</translation>
    </message>
    <message>
        <source>Puzzle rated {rating}</source>
        <translation>Рейтинг задачи: {rating}</translation>
    </message>
    <message>
        <source>This card comes back tomorrow.</source>
        <translation>Эта карточка вернётся завтра.</translation>
    </message>
    <message numerus="yes">
        <source>This card comes back in {count} days.</source>
        <translation>
            <numerusform>Эта карточка вернётся через {count} день.</numerusform>
            <numerusform>Эта карточка вернётся через {count} дня.</numerusform>
            <numerusform>Эта карточка вернётся через {count} дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat from your game {game}.</source>
        <translation>Повтор из вашей партии {game}.</translation>
    </message>
    <message>
        <source>A new position from your repertoire.</source>
        <translation>Новая позиция из вашего репертуара.</translation>
    </message>
    <message>
        <source>A repeat from your repertoire.</source>
        <translation>Повтор из вашего репертуара.</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message>
        <source>It has more than the limit of {count} million puzzles</source>
        <translation>В файле больше {count}&#xa0;млн задач, а это предел</translation>
    </message>
    <message>
        <source>It has no column {name}</source>
        <translation>В файле нет столбца {name}</translation>
    </message>
    <message>
        <source>It is not a table of puzzles. That has the columns {columns}</source>
        <translation>Это не таблица задач. В ней должны быть столбцы {columns}</translation>
    </message>
    <message>
        <source>It holds no puzzles: no line has an id, a FEN, moves and a rating</source>
        <translation>В файле нет задач: ни в одной строке нет сразу идентификатора, FEN, ходов и рейтинга</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>рекорд {count}</translation>
    </message>
    <message>
        <source>Importing {name}</source>
        <translation>Импорт {name}</translation>
    </message>
    <message>
        <source>{name} cannot be imported.</source>
        <translation>Не удаётся импортировать {name}.</translation>
    </message>
    <message>
        <source>Puzzles imported: {count:,}.</source>
        <translation>Импортировано задач: {count:,}.</translation>
    </message>
    <message>
        <source>Lines that held no puzzle: {count:,}, the first of them line {line}.</source>
        <translation>Строк без задачи: {count:,}, первая из них&#xa0;— строка {line}.</translation>
    </message>
    <message>
        <source>{name} cannot be opened as puzzles.</source>
        <translation>Не удаётся открыть {name} как задачи.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a repertoire.</source>
        <translation>Не удаётся прочитать {name} как репертуар.</translation>
    </message>
    <message>
        <source>Game {number} has no solution to find.</source>
        <translation>В партии {number} нет решения.</translation>
    </message>
    <message>
        <source>Games left out: {count}</source>
        <translation>Пропущено партий: {count}</translation>
    </message>
    <message>
        <source>Reading {name}</source>
        <translation>Чтение {name}</translation>
    </message>
    <message numerus="yes">
        <source>1 puzzle | {count:,} puzzles</source>
        <translation>
            <numerusform>{count:,} задача</numerusform>
            <numerusform>{count:,} задачи</numerusform>
            <numerusform>{count:,} задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Ваш рейтинг: {rating}</translation>
    </message>
</context>
<context>
    <name>ratings</name>
    <message>
        <source>about {rating}</source>
        <translation>около {rating}</translation>
    </message>
    <message>
        <source>Not rated: a guest has no rating</source>
        <translation>Без рейтинга: у гостя его нет</translation>
    </message>
    <message>
        <source>Not rated: one side gives odds</source>
        <translation>Без рейтинга: игра с форой</translation>
    </message>
    <message>
        <source>Not rated: it is not the usual start</source>
        <translation>Без рейтинга: необычная начальная позиция</translation>
    </message>
    <message>
        <source>Not rated: the opening was chosen</source>
        <translation>Без рейтинга: дебют выбран заранее</translation>
    </message>
    <message>
        <source>Not rated: there was a takeback</source>
        <translation>Без рейтинга: был возврат хода</translation>
    </message>
    <message>
        <source>Not rated: a hint was given</source>
        <translation>Без рейтинга: была подсказка</translation>
    </message>
    <message>
        <source>Not rated: an engine was used in Study</source>
        <translation>Без рейтинга: в «Анализе» включался движок</translation>
    </message>
    <message>
        <source>Not rated: the game was edited</source>
        <translation>Без рейтинга: партию редактировали</translation>
    </message>
    <message>
        <source>Not rated: it was not played out</source>
        <translation>Без рейтинга: партия не доиграна</translation>
    </message>
    <message>
        <source>Not rated: it is a copy of another game</source>
        <translation>Без рейтинга: это копия другой партии</translation>
    </message>
    <message>
        <source>The rating could not be stored. {cause}</source>
        <translation>Не удалось сохранить рейтинг. {cause}</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>Рейтинговая партия</translation>
    </message>
    <message>
        <source>Your first rating: {rating}</source>
        <translation>Ваш первый рейтинг: {rating}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({gain})</source>
        <translation>Ваш рейтинг: {rating} ({gain})</translation>
    </message>
</context>
<context>
    <name>refusals</name>
    <message>
        <source>On {square} your king would be attacked by {attacker}. It may not move into check.</source>
        <translation>На {square} король попадёт под удар {attacker:gen}. Под шах ходить нельзя.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}, and that move does not save it. It is in check.</source>
        <translation>Король под ударом {attacker:gen}, и этот ход его не спасает. Ему объявлен шах.</translation>
    </message>
    <message>
        <source>Your king is attacked by {attacker}. You cannot castle out of check.</source>
        <translation>Король под ударом {attacker:gen}. Из-под шаха рокировать нельзя.</translation>
    </message>
    <message>
        <source>Your king would cross {square}, attacked by {attacker}. You cannot castle through check.</source>
        <translation>Королю придётся пройти поле {square}, а оно под ударом {attacker:gen}. Через битое поле рокировать нельзя.</translation>
    </message>
    <message>
        <source>On {square} your king would be attacked by {attacker}. You cannot castle into check.</source>
        <translation>На {square} король попадёт под удар {attacker:gen}. Под шах рокировать нельзя.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn</source>
        <translation>Сейчас {name:p=ход;ходит} {name:gen}</translation>
    </message>
    <message>
        <source>{manner}. To castle it needs a rook</source>
        <translation>{manner}. Для рокировки нужна ладья</translation>
    </message>
    <message>
        <source>A pawn takes the pawn beside it only right after that one&apos;s two-square step. That is en passant.</source>
        <translation>Соседнюю пешку можно взять только сразу после её хода на два поля. Это взятие на проходе.</translation>
    </message>
    <message>
        <source>{refusal}. It captures diagonally</source>
        <translation>{refusal}. Она бьёт наискосок</translation>
    </message>
    <message>
        <source>If you took that pawn en passant, {attacker} would take your king.</source>
        <translation>Если взять эту пешку на проходе, король окажется под ударом {attacker:gen}.</translation>
    </message>
    <message>
        <source>If the {piece} moved there, {attacker} would take your king. The {piece} is pinned.</source>
        <translation>Если {piece} пойдёт туда, король окажется под ударом {attacker:gen}. {piece:Nom} {piece:f=связана;связан}.</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>So say the evaluations that came with the game.</source>
        <translation>Так говорят оценки, записанные в партии.</translation>
    </message>
    <message>
        <source>{move} was better.</source>
        <translation>Лучше было {move}.</translation>
    </message>
    <message>
        <source>The ending was winning, and is now level.</source>
        <translation>Окончание было выигранным, а теперь оно равное.</translation>
    </message>
    <message>
        <source>The ending could be held, and is now losing.</source>
        <translation>Окончание можно было удержать, а теперь оно проиграно.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry, with only {available} on the clock.</source>
        <translation>Ход {move} сделан в спешке: на часах всего {available}.</translation>
    </message>
    <message>
        <source>{move} was played in a hurry: in {spent}, with {available} on the clock.</source>
        <translation>Ход {move} сделан в спешке: за {spent:acc}, хотя на часах ещё {available}.</translation>
    </message>
    <message>
        <source>under a second</source>
        <translation>доля секунды | acc: долю секунды</translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} секунда | acc: {count} секунду</numerusform>
            <numerusform>{count} секунды</numerusform>
            <numerusform>{count} секунд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} minutes</source>
        <translation>
            <numerusform>{count} минута | acc: {count} минуту</numerusform>
            <numerusform>{count} минуты</numerusform>
            <numerusform>{count} минут</numerusform>
        </translation>
    </message>
    <message>
        <source>taking your time</source>
        <translation>игра без спешки</translation>
    </message>
    <message>
        <source>Look at every check and capture before you move.</source>
        <translation>Перед ходом проверяйте все шахи и взятия.</translation>
    </message>
    <message>
        <source>your clock</source>
        <translation>расход времени</translation>
    </message>
    <message>
        <source>Play the easy moves sooner, and keep time for the end.</source>
        <translation>Простые ходы делайте быстрее и берегите время на конец.</translation>
    </message>
    <message>
        <source>loose pieces</source>
        <translation>незащищённые фигуры</translation>
    </message>
    <message>
        <source>Before you move, ask what can be taken.</source>
        <translation>Перед ходом проверяйте, что стоит под боем.</translation>
    </message>
    <message>
        <source>taking your chances</source>
        <translation>упущенные шансы</translation>
    </message>
    <message>
        <source>After each reply, look for checks and captures.</source>
        <translation>После каждого хода соперника ищите шахи и взятия.</translation>
    </message>
    <message>
        <source>seeing threats</source>
        <translation>угрозы соперника</translation>
    </message>
    <message>
        <source>Ask what attacks two things after your move.</source>
        <translation>Проверяйте, нет ли в ответ двойного удара.</translation>
    </message>
    <message>
        <source>king safety</source>
        <translation>безопасность короля</translation>
    </message>
    <message>
        <source>Before you move, look at every check against you.</source>
        <translation>Перед ходом проверяйте все шахи своему королю.</translation>
    </message>
    <message>
        <source>attacking the king</source>
        <translation>атака на короля</translation>
    </message>
    <message>
        <source>Try each check in your head, even one that gives material.</source>
        <translation>Считайте каждый шах, даже если он с жертвой.</translation>
    </message>
    <message>
        <source>counting exchanges</source>
        <translation>расчёт разменов</translation>
    </message>
    <message>
        <source>Play each run of captures to its end in your head.</source>
        <translation>Каждую серию взятий считайте до конца.</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>окончания</translation>
    </message>
    <message>
        <source>Bring the king forward, and watch every passed pawn.</source>
        <translation>Ведите короля вперёд и следите за проходными.</translation>
    </message>
    <message>
        <source>choosing trades</source>
        <translation>выбор разменов</translation>
    </message>
    <message>
        <source>Picture what is left on the board before you take.</source>
        <translation>Перед взятием представьте, что останется на доске.</translation>
    </message>
    <message>
        <source>active pieces</source>
        <translation>активность фигур</translation>
    </message>
    <message>
        <source>Put them where a pawn cannot chase them.</source>
        <translation>Ставьте их туда, откуда не прогонит пешка.</translation>
    </message>
    <message>
        <source>mate</source>
        <translation>мат | gen: мата | gender: m</translation>
    </message>
    <message>
        <source>a back-rank tactic</source>
        <translation>удар по последней горизонтали | gen: удара по последней горизонтали | gender: m</translation>
    </message>
    <message>
        <source>a threat of mate</source>
        <translation>угроза мата | gen: мата | gender: f</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>пат | gen: пата | gender: m</translation>
    </message>
    <message>
        <source>perpetual check</source>
        <translation>вечный шах | gen: вечного шаха | gender: m</translation>
    </message>
    <message>
        <source>a free capture</source>
        <translation>выгодное взятие | gen: выгодного взятия | gender: n</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>вилка | gen: вилки | gender: f</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>связка | gen: связки | gender: f</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>линейный удар | gen: линейного удара | gender: m</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>вскрытое нападение | gen: вскрытого нападения | gender: n</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>ловля фигуры | gen: ловли фигуры | gender: f</translation>
    </message>
    <message>
        <source>a guard&apos;s removal</source>
        <translation>устранение защиты | gen: устранения защиты | gender: n</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>превращение | gen: превращения | gender: n</translation>
    </message>
    <message>
        <source>a win of material</source>
        <translation>выигрыш материала | gen: выигрыша материала | gender: m</translation>
    </message>
    <message>
        <source>a strong threat</source>
        <translation>сильная угроза | gender: f</translation>
    </message>
    <message>
        <source>a king attack</source>
        <translation>атака на короля | gen: атаки на короля | gender: f</translation>
    </message>
    <message>
        <source>a passed pawn</source>
        <translation>проходная пешка | gender: f</translation>
    </message>
    <message>
        <source>a key trade</source>
        <translation>важный размен | gender: m</translation>
    </message>
    <message>
        <source>an endgame idea</source>
        <translation>эндшпильный приём | gender: m</translation>
    </message>
    <message>
        <source>weak pawns</source>
        <translation>ослабление пешек | gender: n</translation>
    </message>
    <message>
        <source>active play</source>
        <translation>активная игра | gender: f</translation>
    </message>
    <message>
        <source>This lets {pieces} be driven away, with gain of time: {moves}.</source>
        <translation>Теперь соперник с темпом отгоняет {pieces:acc}: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive {pieces} away, with gain of time: {moves}.</source>
        <translation>Можно было с темпом отогнать {pieces:acc}: {moves}.</translation>
    </message>
    <message>
        <source>This only loses time: after {moves} {piece} is back where it was.</source>
        <translation>Потеря времени: после {moves} {piece} снова на прежнем месте.</translation>
    </message>
    <message>
        <source>This lets a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Теперь вторгается {piece} соперника: после {moves} {piece:f=она;он} нападает на {targets:acc}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a {piece} in: after {moves} it attacks {targets}.</source>
        <translation>Можно было вторгнуться {piece:ins}: после {moves} {piece:f=она;он} нападает на {targets:acc}.</translation>
    </message>
    <message>
        <source>This allows an awkward pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Соперник делает неприятную связку: после {moves} {pinned} {pinned:f=вынуждена;вынужден} прикрывать {behind:acc}.</translation>
    </message>
    <message>
        <source>This misses a strong pin: {moves} ties {pinned} to {behind}.</source>
        <translation>Упущена сильная связка: после {moves} {pinned} {pinned:f=вынуждена;вынужден} прикрывать {behind:acc}.</translation>
    </message>
    <message>
        <source>This gives up ground in the centre: {moves} plants a pawn there.</source>
        <translation>Уступка в центре: ходом {moves} соперник занимает его пешкой.</translation>
    </message>
    <message>
        <source>This misses the chance to gain ground in the centre with {moves}.</source>
        <translation>Можно было захватить пространство в центре ходом {moves}.</translation>
    </message>
    <message>
        <source>This lets a {piece} settle on {square}, where no pawn can drive it away: {moves}.</source>
        <translation>Теперь {piece} соперника закрепляется на {square}, откуда {piece:f=её;его} не прогнать пешкой: {moves}.</translation>
    </message>
    <message>
        <source>This misses the outpost on {square}, where no pawn could drive a {piece} away: {moves}.</source>
        <translation>Можно было занять форпост {square}, откуда {piece:acc} не прогнать пешкой: {moves}.</translation>
    </message>
    <message>
        <source>This allows a pawn break: {moves} strikes at {target}.</source>
        <translation>У соперника появляется подрыв: {moves} с ударом по {target:dat}.</translation>
    </message>
    <message>
        <source>This misses a pawn break: {moves} strikes at {target}.</source>
        <translation>Упущен подрыв: {moves} с ударом по {target:dat}.</translation>
    </message>
    <message>
        <source>This allows {moves}, which {better} would have prevented.</source>
        <translation>Теперь соперник успевает сыграть {moves}, а ход {better} этому бы помешал.</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>один шаг</translation>
    </message>
    <message>
        <source>two steps</source>
        <translation>два шага</translation>
    </message>
    <message>
        <source>three steps</source>
        <translation>три шага</translation>
    </message>
    <message>
        <source>This goes into a lost pawn ending: {moves} trades the last pieces.</source>
        <translation>Переход в проигранное пешечное окончание: после {moves} фигур не остаётся.</translation>
    </message>
    <message>
        <source>This misses a won pawn ending: {moves} trades the last pieces.</source>
        <translation>Можно было перейти в выигранное пешечное окончание, разменяв последние фигуры: {moves}.</translation>
    </message>
    <message>
        <source>This goes into a bad pawn ending: {moves} trades the last pieces.</source>
        <translation>Переход в плохое пешечное окончание: после {moves} фигур не остаётся.</translation>
    </message>
    <message>
        <source>This misses a good pawn ending: {moves} trades the last pieces.</source>
        <translation>Можно было перейти в выгодное пешечное окончание, разменяв последние фигуры: {moves}.</translation>
    </message>
    <message>
        <source>This goes into a pawn ending that is only level: {moves} trades the last pieces.</source>
        <translation>Переход в пешечное окончание, где лишь равенство: после {moves} фигур не остаётся.</translation>
    </message>
    <message>
        <source>This misses a pawn ending that can be held: {moves} trades the last pieces.</source>
        <translation>Можно было удержать пешечное окончание, разменяв последние фигуры: {moves}.</translation>
    </message>
    <message>
        <source>This allows a draw by stalemate: {moves}.</source>
        <translation>Теперь соперник спасается патом: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by stalemate: {moves}.</source>
        <translation>Можно было спастись патом: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by stalemate: {moves}.</source>
        <translation>Партию спасает пат: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Оппозиция потеряна: после {moves} король {square} должен уступить дорогу.</translation>
    </message>
    <message>
        <source>This misses the opposition: after {moves} the king on {square} must give way to the other.</source>
        <translation>Можно было занять оппозицию: после {moves} король {square} должен уступить дорогу.</translation>
    </message>
    <message>
        <source>This lets the other king in: after {moves} it reaches the pawn on {square}.</source>
        <translation>Король соперника прорывается: после {moves} он добирается до пешки {square}.</translation>
    </message>
    <message>
        <source>This misses a way in for the king: after {moves} it reaches the pawn on {square}.</source>
        <translation>Можно было прорваться королём: после {moves} он добирается до пешки {square}.</translation>
    </message>
    <message>
        <source>This lets the other king come forward, with {moves}.</source>
        <translation>Теперь король соперника выходит вперёд: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to bring the king forward, with {moves}.</source>
        <translation>Стоило активизировать короля: {moves}.</translation>
    </message>
    <message>
        <source>This lets a passed pawn run: after {moves} it is {steps} from promoting.</source>
        <translation>Проходная соперника устремляется вперёд: после {moves} ей {steps} до превращения.</translation>
    </message>
    <message>
        <source>This misses the chance to run with a passed pawn: after {moves} it is {steps} from promoting.</source>
        <translation>Стоило двинуть проходную: после {moves} ей {steps} до превращения.</translation>
    </message>
    <message>
        <source>This gives the other side a passed pawn on {square}, after {moves}.</source>
        <translation>После {moves} соперник получает проходную пешку на {square}.</translation>
    </message>
    <message>
        <source>This misses the chance to get a passed pawn on {square}, after {moves}.</source>
        <translation>Можно было получить проходную пешку на {square}: {moves}.</translation>
    </message>
    <message>
        <source>This allows a draw by perpetual check: {moves}.</source>
        <translation>Теперь соперник делает ничью вечным шахом: {moves}.</translation>
    </message>
    <message>
        <source>This misses a draw by perpetual check: {moves}.</source>
        <translation>Можно было сделать ничью вечным шахом: {moves}.</translation>
    </message>
    <message>
        <source>This holds the draw by perpetual check: {moves}.</source>
        <translation>Партию спасает вечный шах: {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king stuck in the middle: after {moves} it can no longer castle.</source>
        <translation>Король застревает в центре: после {moves} рокировать уже не удастся.</translation>
    </message>
    <message>
        <source>This misses the chance to keep the other king in the middle: after {moves} it cannot castle.</source>
        <translation>Можно было задержать короля соперника в центре: после {moves} он остаётся без рокировки.</translation>
    </message>
    <message>
        <source>This lets the other king get to safety with {moves}.</source>
        <translation>Теперь король соперника успевает укрыться: {moves}.</translation>
    </message>
    <message>
        <source>This leaves the king in the middle, when it was time to castle.</source>
        <translation>Король остаётся в центре, а пора было рокировать.</translation>
    </message>
    <message>
        <source>This lets the king be driven into the open: {moves}.</source>
        <translation>Теперь короля выгоняют из укрытия: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to drive the king into the open: {moves}.</source>
        <translation>Можно было выгнать короля из укрытия: {moves}.</translation>
    </message>
    <message>
        <source>This lets the king&apos;s shelter be broken open: after {moves} its pawn on {square} is gone.</source>
        <translation>Соперник разрушает прикрытие короля: после {moves} пешки на {square} больше нет.</translation>
    </message>
    <message>
        <source>This misses the chance to open up the other king: after {moves} its pawn on {square} is gone.</source>
        <translation>Можно было разрушить прикрытие короля соперника: после {moves} пешки на {square} больше нет.</translation>
    </message>
    <message>
        <source>This weakens the king: with the pawn gone from {square}, the attack comes with {moves}.</source>
        <translation>Позиция короля ослаблена: пешка ушла с {square}, и соперник начинает атаку: {moves}.</translation>
    </message>
    <message>
        <source>This allows an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Соперник получает атаку на короля: после {moves} грозит {mate}.</translation>
    </message>
    <message>
        <source>This misses an attack on the king: after {moves}, {mate} is threatened.</source>
        <translation>Упущена атака на короля: после {moves} грозит {mate}.</translation>
    </message>
    <message>
        <source>{move} pins {0} to {1}, and wins {spoils}</source>
        <translation>{move} связывает {0:acc}, за {0:f=которой;которым} стоит {1}, и выигрывает {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} attacks {0}, which is pinned to {1}, and wins {spoils}</source>
        <translation>{move} нападает на {0:f=связанную;связанного} {0:acc}, за {0:f=которой;которым} стоит {1}, и выигрывает {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {0} is pinned to {1}</source>
        <translation>{move} выигрывает {spoils:acc}, так как {0} {0:f=вынуждена;вынужден} прикрывать {1:acc}</translation>
    </message>
    <message>
        <source>{move} attacks {0} and wins {1} behind it</source>
        <translation>{move} нападает на {0:acc} и выигрывает {1:f=стоящую;стоящего} за {0:f=ней;ним} {1:acc}</translation>
    </message>
    <message>
        <source>{move} attacks {0} with {1} behind it, and wins {spoils}</source>
        <translation>{move} нападает на {0:acc}, за {0:f=которой;которым} стоит {1}, и выигрывает {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}</source>
        <translation>после {move} {1} попадает под удар {0:gen}</translation>
    </message>
    <message>
        <source>{move} uncovers {0} against {1}, and wins {spoils}</source>
        <translation>{move} открывает удар {0:gen} по {1:dat} и выигрывает {spoils:acc}</translation>
    </message>
    <message>
        <source>This leaves {target} hanging: {moves} takes it.</source>
        <translation>{target:Nom} остаётся под боем: соперник забирает {target:f=её;его} ходом {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to take {target}.</source>
        <translation>Можно было забрать {target:acc}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to take {target}.</source>
        <translation>Теперь у соперника есть {first} с угрозой забрать {target:acc}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to take {target}.</source>
        <translation>Можно было сыграть {first} с угрозой забрать {target:acc}.</translation>
    </message>
    <message>
        <source>This takes {price}, but leaves {target} hanging: {moves} takes it.</source>
        <translation>{price:Nom} {price:f=взята;взят}, но под боем остаётся {target}: соперник забирает {target:f=её;его} ходом {moves}.</translation>
    </message>
    <message>
        <source>This loses {spoils} after {moves}.</source>
        <translation>После {moves} соперник выигрывает {spoils:acc}.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}: {moves}.</source>
        <translation>Можно было выиграть {spoils:acc}: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Теперь у соперника есть {first} с угрозой выиграть {spoils:acc} путём {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to win {spoils} with {moves}.</source>
        <translation>Можно было сыграть {first} с угрозой выиграть {spoils:acc} путём {moves}.</translation>
    </message>
    <message>
        <source>This leaves {spoils} with more attackers than protectors, and {moves} wins it.</source>
        <translation>{spoils:Acc} атакует больше фигур, чем защищает, и после {moves} {spoils:f=она;он} теряется.</translation>
    </message>
    <message>
        <source>This misses the chance to win {spoils}, which has more attackers than protectors: {moves}.</source>
        <translation>Можно было выиграть {spoils:acc}: нападающих здесь больше, чем защитников, и проходит {moves}.</translation>
    </message>
    <message>
        <source>This lets a pawn promote: {moves}.</source>
        <translation>Теперь соперник проводит пешку: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to promote a pawn: {moves}.</source>
        <translation>Можно было провести пешку: {moves}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Теперь у соперника есть {first} с угрозой провести пешку: {moves}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to promote a pawn with {moves}.</source>
        <translation>Можно было сыграть {first} с угрозой провести пешку: {moves}.</translation>
    </message>
    <message>
        <source>This forces {name}: {how}.</source>
        <translation>Это {name:f=форсированная;n=форсированное;форсированный} {name}: {how}.</translation>
    </message>
    <message>
        <source>a back-rank mate in one</source>
        <translation>мат в один ход по последней горизонтали | gen: мата в один ход по последней горизонтали | gender: m</translation>
    </message>
    <message numerus="yes">
        <source>a back-rank mate in {count}</source>
        <translation>
            <numerusform>мат в {count} ход по последней горизонтали | gen: мата в {count} ход по последней горизонтали | gender: m</numerusform>
            <numerusform>мат в {count} хода по последней горизонтали | gen: мата в {count} хода по последней горизонтали | gender: m</numerusform>
            <numerusform>мат в {count} ходов по последней горизонтали | gen: мата в {count} ходов по последней горизонтали | gender: m</numerusform>
        </translation>
    </message>
    <message>
        <source>mate in one</source>
        <translation>мат в один ход | gen: мата в один ход | gender: m</translation>
    </message>
    <message numerus="yes">
        <source>mate in {count}</source>
        <translation>
            <numerusform>мат в {count} ход | gen: мата в {count} ход | gender: m</numerusform>
            <numerusform>мат в {count} хода | gen: мата в {count} хода | gender: m</numerusform>
            <numerusform>мат в {count} ходов | gen: мата в {count} ходов | gender: m</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves} and so on</source>
        <translation>{moves} и так далее</translation>
    </message>
    <message>
        <source>This is stalemate, so the game is drawn.</source>
        <translation>На доске пат, а значит, ничья.</translation>
    </message>
    <message>
        <source>This allows {name}: {how}.</source>
        <translation>Теперь у соперника есть {name}: {how}.</translation>
    </message>
    <message>
        <source>This misses {name}: {how}.</source>
        <translation>{name:f=Упущена;n=Упущено;Упущен} {name}: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens {name}: {how}.</source>
        <translation>Теперь у соперника есть {first} с угрозой {name:gen}: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens {name}: {how}.</source>
        <translation>Можно было сыграть {first} с угрозой {name:gen}: {how}.</translation>
    </message>
    <message>
        <source>This lets {target} be taken: {moves}.</source>
        <translation>Теперь соперник может забрать {target:acc}: {moves}.</translation>
    </message>
    <message>
        <source>This passes up {moves}, which takes {target}.</source>
        <translation>Стоило забрать {target:acc} ходом {moves}.</translation>
    </message>
    <message>
        <source>This finds {name}: {how}.</source>
        <translation>{name:f=Найдена;n=Найдено;Найден} {name}: {how}.</translation>
    </message>
    <message>
        <source>{moves} and then {move}</source>
        <translation>{moves} и затем {move}</translation>
    </message>
    <message>
        <source>{piece} is pinned, so it cannot take.</source>
        <translation>{piece:Nom} {piece:f=связана;связан} и взять не может.</translation>
    </message>
    <message>
        <source>{move} attacks {0} and {1}</source>
        <translation>{move} нападает сразу на {0:acc} и {1:acc}</translation>
    </message>
    <message>
        <source>after {move}, {0} is attacked and has no safe square</source>
        <translation>после {move} {0} под боем, а отступить {0:f=ей;ему} некуда</translation>
    </message>
    <message>
        <source>This lets a piece be trapped: {how}.</source>
        <translation>Теперь соперник ловит фигуру: {how}.</translation>
    </message>
    <message>
        <source>This misses the chance to trap a piece: {how}.</source>
        <translation>Можно было поймать фигуру: {how}.</translation>
    </message>
    <message>
        <source>This allows {first}, which threatens to trap a piece: {how}.</source>
        <translation>Теперь у соперника есть {first} с угрозой поймать фигуру: {how}.</translation>
    </message>
    <message>
        <source>This misses {first}, which threatens to trap a piece: {how}.</source>
        <translation>Можно было сыграть {first} с угрозой поймать фигуру: {how}.</translation>
    </message>
    <message>
        <source>This traps a piece: {how}.</source>
        <translation>Фигура поймана: {how}.</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>устранение защиты | gen: устранения защиты | gender: n</translation>
    </message>
    <message>
        <source>{move} takes {0}, which guards {1}</source>
        <translation>{move} уничтожает {0:acc}, {0:f=которая;который} защищает {1:acc}</translation>
    </message>
    <message>
        <source>{move} draws {0} away from guarding {1}</source>
        <translation>{move} отвлекает {0:acc} от защиты {1:gen}</translation>
    </message>
    <message>
        <source>{move} drives {0} away from guarding {1}</source>
        <translation>{move} прогоняет {0:acc}, {0:f=которая;который} защищает {1:acc}</translation>
    </message>
    <message>
        <source>{move} threatens {mate}, and wins {spoils}</source>
        <translation>{move} создаёт угрозу {mate} и выигрывает {spoils:acc}</translation>
    </message>
    <message>
        <source>{move} wins {spoils}, because {reply} would allow {mate}</source>
        <translation>{move} выигрывает {spoils:acc}, так как на {reply} последует {mate}</translation>
    </message>
    <message>
        <source>This allows a trade of {piece}s, which suits the side with more material: {moves}.</source>
        <translation>Теперь соперник, у которого больше материала, добивается размена {piece:genpl}: {moves}.</translation>
    </message>
    <message>
        <source>This misses the chance to trade {piece}s while ahead in material: {moves}.</source>
        <translation>При лишнем материале стоило пойти на размен {piece:genpl}: {moves}.</translation>
    </message>
    <message>
        <source>This gives up the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Теряется пара слонов: после {moves} один из них разменян на коня.</translation>
    </message>
    <message>
        <source>This misses the chance to win the pair of bishops: after {moves} one of them is gone for a knight.</source>
        <translation>Можно было лишить соперника пары слонов: после {moves} один из них разменян на коня.</translation>
    </message>
    <message>
        <source>This spoils the pawns: after {moves} the {file}-pawns are doubled and isolated.</source>
        <translation>Портится пешечная структура: после {moves} пешки по линии «{file}» сдвоены и изолированы.</translation>
    </message>
    <message>
        <source>This misses {moves}, which leaves the other side doubled, isolated {file}-pawns.</source>
        <translation>Стоило сыграть {moves}, оставив сопернику сдвоенные изолированные пешки по линии «{file}».</translation>
    </message>
    <message>
        <source>This trade helps the other side: {moves} brings {piece} into play.</source>
        <translation>Размен на руку сопернику: после {moves} его {piece} входит в игру.</translation>
    </message>
    <message>
        <source>This allows an unwelcome trade of {piece}s: {moves}.</source>
        <translation>Теперь соперник навязывает невыгодный размен {piece:genpl}: {moves}.</translation>
    </message>
    <message>
        <source>This misses a welcome trade of {piece}s: {moves}.</source>
        <translation>Упущен выгодный размен {piece:genpl}: {moves}.</translation>
    </message>
    <message>
        <source>{side} is winning</source>
        <translation>{side} {side:p=выигрывают;выигрывает}</translation>
    </message>
    <message>
        <source>{side} is clearly better</source>
        <translation>{side} {side:p=стоят;стоит} явно лучше</translation>
    </message>
    <message>
        <source>{side} is a little better</source>
        <translation>{side} {side:p=стоят;стоит} чуть лучше</translation>
    </message>
    <message>
        <source>The game is about even</source>
        <translation>Позиция примерно равная</translation>
    </message>
    <message>
        <source>Good find</source>
        <translation>Находка</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>{side} has given checkmate</source>
        <translation>{side} {side:p=поставили;ставит} мат</translation>
    </message>
    <message numerus="yes">
        <source>{side} can mate in {count}</source>
        <translation>
            <numerusform>{side} {side:p=могут;может} поставить мат в {count} ход</numerusform>
            <numerusform>{side} {side:p=могут;может} поставить мат в {count} хода</numerusform>
            <numerusform>{side} {side:p=могут;может} поставить мат в {count} ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>material</source>
        <translation>материал | gen: материала | gender: m</translation>
    </message>
    <message>
        <source>{taken} for {given}</source>
        <translation>{taken} за {given:acc}</translation>
    </message>
    <message>
        <source>a {piece}</source>
        <translation>{piece}</translation>
    </message>
    <message numerus="yes">
        <source>{count} {piece}s</source>
        <translation>
            <numerusform>{count} {piece} | gender: p</numerusform>
            <numerusform>{count} {piece:gen} | acc: {count} {piece:accpl} | gen: {count} {piece:genpl} | gender: p</numerusform>
            <numerusform>{count} {piece:genpl} | gender: p</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 blunder | {count} blunders</source>
        <translation>
            <numerusform>{count} зевок</numerusform>
            <numerusform>{count} зевка</numerusform>
            <numerusform>{count} зевков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 mistake | {count} mistakes</source>
        <translation>
            <numerusform>{count} ошибка</numerusform>
            <numerusform>{count} ошибки</numerusform>
            <numerusform>{count} ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 inaccuracy | {count} inaccuracies</source>
        <translation>
            <numerusform>{count} неточность</numerusform>
            <numerusform>{count} неточности</numerusform>
            <numerusform>{count} неточностей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 good find | {count} good finds</source>
        <translation>
            <numerusform>{count} находка</numerusform>
            <numerusform>{count} находки</numerusform>
            <numerusform>{count} находок</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>You cannot castle: {piece} is in the way</source>
        <translation>Рокировка невозможна: мешает {piece}</translation>
    </message>
    <message>
        <source>You cannot castle out of check: {attacker} attacks your king</source>
        <translation>Из-под шаха рокировать нельзя: король под ударом {attacker:gen}</translation>
    </message>
    <message>
        <source>You cannot castle through {square}: {attacker} attacks it</source>
        <translation>Рокировать через поле {square} нельзя: оно под ударом {attacker:gen}</translation>
    </message>
    <message>
        <source>You cannot castle into check: {attacker} would attack your king on {square}</source>
        <translation>Под шах рокировать нельзя: на {square} король попадёт под удар {attacker:gen}</translation>
    </message>
    <message>
        <source>You cannot castle: your king has moved</source>
        <translation>Рокировка невозможна: король уже ходил</translation>
    </message>
    <message>
        <source>You cannot castle: that rook has moved</source>
        <translation>Рокировка невозможна: эта ладья уже ходила</translation>
    </message>
    <message>
        <source>You cannot castle: that rook was captured</source>
        <translation>Рокировка невозможна: эта ладья взята</translation>
    </message>
    <message>
        <source>You cannot castle on that side: the game began without that right</source>
        <translation>Рокировка в эту сторону невозможна: права на неё не было с начала партии</translation>
    </message>
    <message>
        <source>Your king would be attacked by {attacker}</source>
        <translation>Король окажется под ударом {attacker:gen}</translation>
    </message>
    <message>
        <source>Your king is in check from {attacker}</source>
        <translation>Королю шах от {attacker:gen}</translation>
    </message>
    <message>
        <source>Taking en passant would expose your king to {attacker}</source>
        <translation>После взятия на проходе король окажется под ударом {attacker:gen}</translation>
    </message>
    <message>
        <source>The {piece} is pinned by {attacker}</source>
        <translation>{piece:Nom} {piece:f=связана;связан} {attacker:ins}</translation>
    </message>
    <message>
        <source>That piece does not move that way</source>
        <translation>Эта фигура так не ходит</translation>
    </message>
    <message>
        <source>The {occupant} on {square} is in the way</source>
        <translation>На пути стоит {occupant} {square}</translation>
    </message>
    <message>
        <source>Your own {occupant} is on {square}</source>
        <translation>На {square} стоит {occupant:f=своя;свой} {occupant}</translation>
    </message>
    <message>
        <source>A {piece} cannot capture straight ahead</source>
        <translation>{piece:Nom} не бьёт прямо перед собой</translation>
    </message>
    <message>
        <source>En passant was possible only on the move right after that pawn&apos;s advance</source>
        <translation>Взять на проходе можно было только сразу после хода этой пешки</translation>
    </message>
    <message>
        <source>En passant takes only a pawn that has just advanced two squares</source>
        <translation>На проходе берут только пешку, которая только что пошла на два поля</translation>
    </message>
    <message>
        <source>A {piece} moves diagonally only to capture</source>
        <translation>По диагонали {piece} ходит только при взятии</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Такого поля нет на доске</translation>
    </message>
    <message>
        <source>There is no piece on {square}</source>
        <translation>На {square} нет фигуры</translation>
    </message>
    <message>
        <source>That move belongs to another position</source>
        <translation>Этот ход из другой позиции</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the last rank is promoted</source>
        <translation>Превращается только пешка, дошедшая до последней горизонтали</translation>
    </message>
    <message>
        <source>The pawn on {square} must be promoted to one of: {choices}</source>
        <translation>Пешку на {square} нужно превратить в одну из фигур: {choices}</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Партия окончена</translation>
    </message>
    <message>
        <source>It is {side}&apos;s turn</source>
        <translation>Сейчас ход {side:gen}</translation>
    </message>
    <message>
        <source>A pawn cannot stand on the first or last rank, but there is one on {square}</source>
        <translation>Пешка не может стоять на первой или последней горизонтали, а она стоит на {square}</translation>
    </message>
    <message>
        <source>{waiting} is in check from {attacker}, but it is {moving}&apos;s turn</source>
        <translation>Король {waiting:gen} под шахом от {attacker:gen}, но сейчас ход {moving:gen}</translation>
    </message>
    <message>
        <source>{side} has no king</source>
        <translation>У {side:gen} нет короля</translation>
    </message>
    <message numerus="yes">
        <source>{side} has {count} kings</source>
        <translation>
            <numerusform>У {side:gen} {count} король</numerusform>
            <numerusform>У {side:gen} {count} короля</numerusform>
            <numerusform>У {side:gen} {count} королей</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычные шахматы</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Шахматы-960</translation>
    </message>
    <message>
        <source>Almost Chess</source>
        <translation>Почти шахматы</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые | nom: белые | gen: белых | acc: белых | ins: белыми | gender: p</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные | nom: чёрные | gen: чёрных | acc: чёрных | ins: чёрными | gender: p</translation>
    </message>
    <message>
        <source>White {piece}</source>
        <translation>{piece:f=Белая;Белый} {piece}</translation>
    </message>
    <message>
        <source>Black {piece}</source>
        <translation>{piece:f=Чёрная;Чёрный} {piece}</translation>
    </message>
    <message>
        <source>the {piece}</source>
        <translation>{piece}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} и {last} | gender: p</translation>
    </message>
    <message>
        <source>the {piece} on {square}</source>
        <translation>{piece} {square}</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>All their games: {score}</source>
        <translation>Общий счёт встреч: {score}</translation>
    </message>
    <message>
        <source>The match is tied</source>
        <translation>Матч завершился вничью</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} {name:p=выигрывают;выигрывает} матч</translation>
    </message>
    <message>
        <source>{name} starts a {piece} down</source>
        <translation>{name} {name:p=играют;играет} без {piece:gen}</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts {count} pieces down</source>
        <translation>
            <numerusform>{name} {name:p=играют;играет} без {count} фигуры</numerusform>
            <numerusform>{name} {name:p=играют;играет} без {count} фигур</numerusform>
            <numerusform>{name} {name:p=играют;играет} без {count} фигур</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>screen</name>
    <message>
        <source>Taken back: {move}</source>
        <translation>Отменён ход: {move}</translation>
    </message>
    <message>
        <source>Premove from {origin} to {target}</source>
        <translation>Предварительный ход с {origin} на {target}</translation>
    </message>
    <message>
        <source>{piece}, picked up. It can go to {targets}</source>
        <translation>{piece}, фигура выбрана. Может пойти на {targets}</translation>
    </message>
    <message>
        <source>{piece} cannot move</source>
        <translation>{piece} не может ходить</translation>
    </message>
    <message>
        <source>Promote by pressing a letter: {letters}</source>
        <translation>Для превращения нажмите букву: {letters}</translation>
    </message>
    <message>
        <source>{side}&apos;s clock</source>
        <translation>Часы {side:gen}</translation>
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
        <translation>Этот FEN не подходит. {reason}</translation>
    </message>
    <message>
        <source>The details were saved in {path}</source>
        <translation>Подробности сохранены в {path}</translation>
    </message>
    <message>
        <source>That folder is not a piece set. Missing or unreadable: {files}</source>
        <translation>В этой папке нет набора фигур. Отсутствуют или не читаются: {files}</translation>
    </message>
    <message>
        <source>Remove the profile of {name}? The ratings, stars and cards go with it. The games stay in My Games.</source>
        <translation>Удалить профиль «{name}»? Вместе с ним исчезнут рейтинги, звёзды и карточки. Партии останутся в «Моих партиях».</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Профиль: {name}</translation>
    </message>
</context>
<context>
    <name>solving</name>
    <message>
        <source>Checking {move}…</source>
        <translation>Проверяем {move}…</translation>
    </message>
    <message>
        <source>Not {move}</source>
        <translation>Не {move}</translation>
    </message>
    <message>
        <source>Right: {move}</source>
        <translation>Верно: {move}</translation>
    </message>
    <message>
        <source>{side} to move</source>
        <translation>Ход {side:gen}</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Звёзды: {count} из {most}</translation>
    </message>
</context>
<context>
    <name>speech</name>
    <message>
        <source>Starting position</source>
        <translation>Начальная позиция</translation>
    </message>
    <message>
        <source>{side} passes</source>
        <translation>{side} пропускают ход</translation>
    </message>
    <message>
        <source>{side} castles kingside</source>
        <translation>{side} делают короткую рокировку</translation>
    </message>
    <message>
        <source>{side} castles queenside</source>
        <translation>{side} делают длинную рокировку</translation>
    </message>
    <message>
        <source>{piece} from {origin} to {target}</source>
        <translation>{piece} с {origin} на {target}</translation>
    </message>
    <message>
        <source>{piece} from {origin} takes {captured} on {target}</source>
        <translation>{piece} с {origin} берёт {captured:acc} на {target}</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>на проходе</translation>
    </message>
    <message>
        <source>promotes to {placed}</source>
        <translation>превращается в {placed:acc}</translation>
    </message>
    <message>
        <source>check</source>
        <translation>шах</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>мат</translation>
    </message>
    <message>
        <source>{square}, empty</source>
        <translation>{square}, пусто</translation>
    </message>
    <message>
        <source>{side} to move.</source>
        <translation>Ход {side:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>1 minute | {count} minutes</source>
        <translation>
            <numerusform>{count} минута</numerusform>
            <numerusform>{count} минуты</numerusform>
            <numerusform>{count} минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 second | {count} seconds</source>
        <translation>
            <numerusform>{count} секунда</numerusform>
            <numerusform>{count} секунды</numerusform>
            <numerusform>{count} секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has {time}</source>
        <translation>{name}: {time}</translation>
    </message>
    <message numerus="yes">
        <source>1 game | {count:,} games</source>
        <translation>
            <numerusform>{count:,} партия | gen: {count:,} партии | acc: {count:,} партию | gender: f</numerusform>
            <numerusform>{count:,} партии | gen: {count:,} партий | gender: p</numerusform>
            <numerusform>{count:,} партий | gender: p</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>That is the library itself. Choose another name</source>
        <translation>Это файл самой базы. Выберите другое имя</translation>
    </message>
    <message>
        <source>{name} is a backup from a newer version of chessapp</source>
        <translation>{name}&#xa0;— резервная копия из более новой версии chessapp</translation>
    </message>
    <message>
        <source>{name} is not a backup of chessapp, or it is damaged</source>
        <translation>Файл {name} повреждён или не является резервной копией chessapp</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>Запись партии повреждена</translation>
    </message>
    <message>
        <source>The process that read the games has stopped</source>
        <translation>Процесс, читавший партии, остановился</translation>
    </message>
    <message>
        <source>The game library {path} cannot be used: {cause}</source>
        <translation>Не удаётся использовать базу партий {path}: {cause}</translation>
    </message>
    <message>
        <source>The disk that holds {path} is full</source>
        <translation>На диске, где находится {path}, нет места</translation>
    </message>
    <message>
        <source>{path} cannot be written: the file or its folder is read-only</source>
        <translation>Не удаётся записать {path}: файл или его папка доступны только для чтения</translation>
    </message>
    <message>
        <source>{name} is a compressed archive, which is never changed</source>
        <translation>{name}&#xa0;— сжатый архив, а их программа не изменяет</translation>
    </message>
    <message>
        <source>{name} is a list of positions (EPD), which cannot hold games</source>
        <translation>{name}&#xa0;— список позиций (EPD), партии в нём хранить нельзя</translation>
    </message>
    <message>
        <source>{path} is locked, or in use by another program. Try again in a moment</source>
        <translation>Файл {path} заблокирован или занят другой программой. Повторите попытку чуть позже</translation>
    </message>
    <message>
        <source>{path} has changed on disk since it was opened</source>
        <translation>Файл {path} изменился на диске с тех пор, как был открыт</translation>
    </message>
    <message>
        <source>Game {number} was only partly understood, and saving would replace it</source>
        <translation>Партия {number} прочитана лишь частично, а сохранение заменило бы её</translation>
    </message>
    <message>
        <source>Another program is using the game library</source>
        <translation>База партий занята другой программой</translation>
    </message>
    <message>
        <source>The game library {path} is damaged. It has been left as it is</source>
        <translation>База партий {path} повреждена. Она оставлена как есть</translation>
    </message>
    <message>
        <source>The game library {path} is from a newer version. It has been left as it is</source>
        <translation>База партий {path} создана более новой версией. Она оставлена как есть</translation>
    </message>
    <message>
        <source>The variant {name!r} is not supported</source>
        <translation>Вариант шахмат {name!r} не поддерживается</translation>
    </message>
    <message>
        <source>Copy for study</source>
        <translation>Копия для анализа</translation>
    </message>
    <message>
        <source>That game is no longer in the library</source>
        <translation>Этой партии больше нет в базе</translation>
    </message>
    <message>
        <source>That game cannot be opened: {cause}</source>
        <translation>Не удаётся открыть партию: {cause}</translation>
    </message>
    <message>
        <source>A game can be added only when all of {path} has been listed</source>
        <translation>Добавить партию можно, только когда файл {path} прочитан целиком</translation>
    </message>
    <message>
        <source>A profile needs a name</source>
        <translation>Профилю нужно имя</translation>
    </message>
    <message>
        <source>A name has at most {count} letters</source>
        <translation>Наибольшее число букв в имени&#xa0;— {count}</translation>
    </message>
    <message>
        <source>There is already a profile called {name}</source>
        <translation>Профиль с именем {name} уже есть</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Games reviewed: {count:,}.</source>
        <translation>Разобрано партий: {count:,}.</translation>
    </message>
    <message>
        <source>Left out, as still in play or not reviewable: {count:,}.</source>
        <translation>Пропущено (ещё идут или не подлежат разбору): {count:,}.</translation>
    </message>
    <message>
        <source>The reviews have paused. {cause}</source>
        <translation>Разбор приостановлен. {cause}</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>Глубина {depth}</translation>
    </message>
    <message>
        <source>{speed}M/s</source>
        <translation>{speed}&#xa0;млн/с</translation>
    </message>
    <message>
        <source>{speed}k/s</source>
        <translation>{speed}&#xa0;тыс./с</translation>
    </message>
    <message>
        <source>{speed}/s</source>
        <translation>{speed}/с</translation>
    </message>
    <message numerus="yes">
        <source>1 line | {count} lines</source>
        <translation>
            <numerusform>{count} вариант</numerusform>
            <numerusform>{count} варианта</numerusform>
            <numerusform>{count} вариантов</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}, {games}. White won {white}, drawn {draws}, Black won {black}</source>
        <translation>{move}, {games}. Побед белых: {white}, ничьих: {draws}, побед чёрных: {black}</translation>
    </message>
    <message>
        <source>What follows {move}</source>
        <translation>Что будет после {move}</translation>
    </message>
    <message>
        <source>Instead of {move}</source>
        <translation>Вместо {move}</translation>
    </message>
    <message>
        <source>Read as {encoding}. If names look wrong, choose another.</source>
        <translation>Кодировка: {encoding}. Если имена искажены, выберите другую.</translation>
    </message>
    <message>
        <source>Start the Engine</source>
        <translation>Включить движок</translation>
    </message>
    <message>
        <source>If it were {side}&apos;s move</source>
        <translation>{side:p=При ходе;Если ходит} {side:gen}</translation>
    </message>
    <message>
        <source>Added the line {move}</source>
        <translation>Добавлен вариант {move}</translation>
    </message>
    <message>
        <source>{engine}, depth {depth}</source>
        <translation>{engine}, глубина {depth}</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>The games of a PGN file are listed here.</source>
        <translation>Здесь появится список партий из файла PGN.</translation>
    </message>
    <message>
        <source>Game {number:,} of {count:,}</source>
        <translation>Партия {number:,} из {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>{count} modified</source>
        <translation>
            <numerusform>изменена {count}</numerusform>
            <numerusform>изменено {count}</numerusform>
            <numerusform>изменено {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace {move}</source>
        <translation>Замена хода {move}</translation>
    </message>
    <message>
        <source>Replaced {move}</source>
        <translation>Ход {move} заменён</translation>
    </message>
    <message>
        <source>{move} can no longer be played</source>
        <translation>Ход {move} больше невозможен</translation>
    </message>
    <message>
        <source>The old moves are in the variation {move}.</source>
        <translation>Прежние ходы&#xa0;— в варианте {move}.</translation>
    </message>
    <message>
        <source>Replaced {move}. The later moves are kept</source>
        <translation>Ход {move} заменён. Дальнейшие ходы сохранены</translation>
    </message>
    <message>
        <source>{side} played {move} here. Find a better move.</source>
        <translation>Здесь {side:nom} {side:p=сыграли;играет} {move}. Найдите ход сильнее.</translation>
    </message>
    <message numerus="yes">
        <source>Done. You found a better move in {solved} of {count} positions</source>
        <translation>
            <numerusform>Готово. Вы нашли ход сильнее в {solved} из {count} позиции</numerusform>
            <numerusform>Готово. Вы нашли ход сильнее в {solved} из {count} позиций</numerusform>
            <numerusform>Готово. Вы нашли ход сильнее в {solved} из {count} позиций</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Ошибка {number} из {count}</translation>
    </message>
    <message>
        <source>A review finds the game&apos;s mistakes, and says why they are mistakes.</source>
        <translation>Разбор находит ошибки в партии и объясняет, в чём они состоят.</translation>
    </message>
    <message>
        <source>Review the Game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>{engine} is looking at every move…</source>
        <translation>{engine} проверяет каждый ход…</translation>
    </message>
    <message>
        <source>For {name} to work on: {topic}.</source>
        <translation>Над чем работать ({name:nom}): {topic}.</translation>
    </message>
    <message>
        <source>To work on: {topic}.</source>
        <translation>Над чем работать: {topic}.</translation>
    </message>
    <message>
        <source>found
{motif}</source>
        <translation>{motif:f=найдена;n=найдено;найден}
{motif}</translation>
    </message>
    <message>
        <source>missed
{motif}</source>
        <translation>{motif:f=упущена;n=упущено;упущен}
{motif}</translation>
    </message>
    <message>
        <source>allowed
{motif}</source>
        <translation>{motif:f=допущена;n=допущено;допущен}
{motif}</translation>
    </message>
    <message>
        <source>{name}: no moves</source>
        <translation>{name}: нет ходов</translation>
    </message>
    <message>
        <source>{percent}% accurate: {name}</source>
        <translation>Точн. {percent}%: {name:nom}</translation>
    </message>
</context>
<context>
    <name>teaching</name>
    <message>
        <source>It holds no set-up position, and no game with a checkmate or a move marked ! or ?.</source>
        <translation>В файле нет ни расставленной позиции, ни партии с матом или ходом со знаком «!» или «?».</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Тур {number}</translation>
    </message>
    <message>
        <source>Notes by {name}</source>
        <translation>Комментирует {name}</translation>
    </message>
    <message>
        <source>Final position</source>
        <translation>Заключительная позиция</translation>
    </message>
    <message>
        <source>Position after {move}</source>
        <translation>Позиция после {move}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Сохранено как {name}</translation>
    </message>
    <message>
        <source>Page {number} is ready…</source>
        <translation>Страница {number} готова…</translation>
    </message>
    <message numerus="yes">
        <source>There is only 1 page. | There are only {count} pages.</source>
        <translation>
            <numerusform>В документе всего {count} страница.</numerusform>
            <numerusform>В документе всего {count} страницы.</numerusform>
            <numerusform>В документе всего {count} страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Принтер не принял страницы.</translation>
    </message>
    <message>
        <source>Page {number} of {total}</source>
        <translation>Страница {number} из {total}</translation>
    </message>
    <message>
        <source>No worksheet can be made from {name}. {reason}</source>
        <translation>Из {name} не составить лист с заданиями. {reason}</translation>
    </message>
    <message numerus="yes">
        <source>The worksheet has 1 position. | The worksheet has {count} positions.</source>
        <translation>
            <numerusform>На листе {count} позиция.</numerusform>
            <numerusform>На листе {count} позиции.</numerusform>
            <numerusform>На листе {count} позиций.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers follow on page {number}.</source>
        <translation>Ответы&#xa0;— на странице {number}.</translation>
    </message>
    <message>
        <source>That is the limit, so the rest of the file is left out.</source>
        <translation>Это предел, поэтому остаток файла пропущен.</translation>
    </message>
    <message numerus="yes">
        <source>1 game gave no position. | {count} games gave no position.</source>
        <translation>
            <numerusform>В {count} партии позиции не нашлось.</numerusform>
            <numerusform>В {count} партиях позиций не нашлось.</numerusform>
            <numerusform>В {count} партиях позиций не нашлось.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message numerus="yes">
        <source>Mate in {count}</source>
        <translation>
            <numerusform>Мат в {count} ход</numerusform>
            <numerusform>Мат в {count} хода</numerusform>
            <numerusform>Мат в {count} ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Best move?</source>
        <translation>Лучший ход?</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Дата:</translation>
    </message>
    <message>
        <source>{move} is also right.</source>
        <translation>Верно и {move}.</translation>
    </message>
    <message>
        <source>The file gives no answer.</source>
        <translation>В файле нет ответа.</translation>
    </message>
    <message>
        <source>Can go to: {squares}</source>
        <translation>Может пойти на: {squares}</translation>
    </message>
    <message>
        <source>Can take on: {squares}</source>
        <translation>Может взять на: {squares}</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Back-rank mate</source>
        <translation>Мат по последней горизонтали</translation>
    </message>
    <message>
        <source>back-rank mates</source>
        <translation>маты по последней горизонтали | gen: матов по последней горизонтали</translation>
    </message>
    <message>
        <source>The king is shut in behind its own pawns.</source>
        <translation>Король заперт собственными пешками.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Мат в один ход</translation>
    </message>
    <message>
        <source>mates in one</source>
        <translation>маты в один ход | gen: матов в один ход</translation>
    </message>
    <message>
        <source>Try each check. One of them leaves the king no way out.</source>
        <translation>Переберите все шахи. От одного из них королю не уйти.</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Мат в два хода</translation>
    </message>
    <message>
        <source>mates in two</source>
        <translation>маты в два хода | gen: матов в два хода</translation>
    </message>
    <message>
        <source>Look for a move that leaves the king only bad answers.</source>
        <translation>Ищите ход, после которого любой ответ плох для короля.</translation>
    </message>
    <message>
        <source>Any mate</source>
        <translation>Любой мат</translation>
    </message>
    <message>
        <source>mates</source>
        <translation>маты | gen: матов</translation>
    </message>
    <message>
        <source>Go for the king, even if that costs a piece.</source>
        <translation>Атакуйте короля, даже ценой фигуры.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>forks</source>
        <translation>вилки | gen: вилок</translation>
    </message>
    <message>
        <source>One piece can come to attack two at once: a fork.</source>
        <translation>Одна фигура может напасть сразу на две: это вилка.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>связки | gen: связок</translation>
    </message>
    <message>
        <source>A piece that shields a dearer one cannot step aside: a pin.</source>
        <translation>Фигура прикрывает более ценную и не может отойти: это связка.</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Линейный удар</translation>
    </message>
    <message>
        <source>skewers</source>
        <translation>линейные удары | gen: линейных ударов</translation>
    </message>
    <message>
        <source>Make a piece step aside, and take the one behind it: a skewer.</source>
        <translation>Заставьте фигуру отойти и возьмите ту, что за ней: это линейный удар.</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Вскрытое нападение</translation>
    </message>
    <message>
        <source>discovered attacks</source>
        <translation>вскрытые нападения | gen: вскрытых нападений</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way: a discovered attack.</source>
        <translation>Уберите одну фигуру с пути другой: это вскрытое нападение.</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Ловля фигуры</translation>
    </message>
    <message>
        <source>trapped pieces</source>
        <translation>ловушки для фигур | gen: ловушек для фигур</translation>
    </message>
    <message>
        <source>One of their pieces has no safe square to run to.</source>
        <translation>Одной из фигур соперника некуда отступить.</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Устранение защиты</translation>
    </message>
    <message>
        <source>ways to remove a defender</source>
        <translation>способы устранить защиту | gen: устранения защиты</translation>
    </message>
    <message>
        <source>One piece guards another. Take the guard, or lure it away.</source>
        <translation>Одна фигура защищает другую. Возьмите защитника или отвлеките его.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>promotions</source>
        <translation>превращения | gen: превращений</translation>
    </message>
    <message>
        <source>Help a pawn to the last rank.</source>
        <translation>Помогите пешке дойти до последней горизонтали.</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Незащищённая фигура</translation>
    </message>
    <message>
        <source>hanging pieces</source>
        <translation>незащищённые фигуры | gen: незащищённых фигур</translation>
    </message>
    <message>
        <source>Something is not protected well enough.</source>
        <translation>Что-то защищено недостаточно.</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Эндшпиль</translation>
    </message>
    <message>
        <source>endgame ideas</source>
        <translation>эндшпильные приёмы | gen: эндшпильных приёмов</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Орех</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Вереск</translation>
    </message>
    <message>
        <source>High contrast, colour-blind safe</source>
        <translation>Контрастная, подходит при дальтонизме</translation>
    </message>
</context>
<context>
    <name>training</name>
    <message>
        <source>It holds no position with moves after it, and no game with a marked move</source>
        <translation>В файле нет ни позиции с ходами, ни партии с отмеченным ходом</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} positions to learn</source>
        <translation>В файле слишком много позиций для изучения: предел&#xa0;— {count:,}</translation>
    </message>
    <message>
        <source>It holds no moves for {side}</source>
        <translation>В файле нет ходов за {side:acc}</translation>
    </message>
    <message>
        <source>It has more than the limit of {count:,} games</source>
        <translation>В файле слишком много партий: предел&#xa0;— {count:,}</translation>
    </message>
</context>
</TS>
