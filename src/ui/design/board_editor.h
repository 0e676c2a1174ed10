/* The left half of Design: the board that is painted, and its tools. */
#ifndef UI_DESIGN_BOARD_EDITOR_H
#define UI_DESIGN_BOARD_EDITOR_H

#include "ui/board/board_layout.h"
#include "ui/board/brush.h"
#include "ui/design/document.h"
#include "ui/widgets/banner.h"

/* It is ready once the first four are set. It must not move after that. */
typedef struct {
    Document *document;
    Widgets *widgets;
    Menu *menu;
    Banner *note; /* for refusals */

    Brush brush;
    Setting zone;       /* that TOOL_ZONE paints */
    BoardLayout layout; /* as last drawn; its spec may have gone since */
    bool is_stroking, has_focus;
    Square last; /* that the stroke has painted */
    Point pointer;
    Square cursor;
} BoardEditor;

/* Fits a board as Design shows it: with Blue, whose forward is up, nearest. */
BoardLayout design_layout(Rect room, const Rules *rules);

/* Draws the board in `room`, and its tools in `row`. */
void board_editor_draw(BoardEditor *editor, Rect room, Rect row);

/* Must be offered input before the widgets. Returns whether it used it. */
bool board_editor_input(BoardEditor *editor, const Input *input);

/* Takes up the tool that paints `zone`. */
void board_editor_choose_zone(BoardEditor *editor, Setting zone);

/* Ends a stroke whose release will go elsewhere. */
void board_editor_let_go(BoardEditor *editor);

#endif
