package dungeon

import (
	"time"

	"meaculpa/game"
)

// StepKind says what an action did. The values are stored.
type StepKind string

// The kinds of step.
const (
	StepCreate     StepKind = "create"
	StepEdit       StepKind = "edit"
	StepStart      StepKind = "start"
	StepComplete   StepKind = "complete"
	StepCancel     StepKind = "cancel"
	StepReopen     StepKind = "reopen"
	StepBin        StepKind = "bin"
	StepRestore    StepKind = "restore"
	StepJoin       StepKind = "join"
	StepRemove     StepKind = "remove"
	StepLeave      StepKind = "leave"
	StepReturn     StepKind = "return"
	StepReplace    StepKind = "replace"
	StepAdjust     StepKind = "adjust"
	StepLayout     StepKind = "layout"
	StepRoll       StepKind = "roll"
	StepAppRoll    StepKind = "app_roll"
	StepPlayerRoll StepKind = "player_roll"
	StepSkip       StepKind = "skip"
	StepVariant    StepKind = "variant"
	StepCorrect    StepKind = "correct"
	StepErase      StepKind = "erase"
	StepDefeated   StepKind = "defeated"
	StepEditRoom   StepKind = "edit_room"
	StepAddItem    StepKind = "add_item"
	StepAddGold    StepKind = "add_gold"
	StepGive       StepKind = "give"
	StepRollOff    StepKind = "roll_off"
	StepBag        StepKind = "bag"
	StepSell       StepKind = "sell"
	StepDiscard    StepKind = "discard"
	StepSharer     StepKind = "sharer"
	StepSplit      StepKind = "split"
	StepFinishRoom StepKind = "finish_room"
	StepSettle     StepKind = "settle"
	StepOwnLine    StepKind = "own_line"
	StepOpening    StepKind = "opening"
	StepVoidLine   StepKind = "void_line"
	StepUse        StepKind = "use"
	StepAllUse     StepKind = "all_use"
	StepDrop       StepKind = "drop"
	StepHandOver   StepKind = "hand_over"
	StepHeadcount  StepKind = "headcount"
	StepBuy        StepKind = "buy"
	StepOffer      StepKind = "offer"
)

// StepArgs are the facts that a step's sentence is made from, in either language.
type StepArgs struct {
	Floor   int      `json:"floor,omitempty"`
	Room    int      `json:"room,omitempty"` // by order
	Faces   []int64  `json:"faces,omitempty"`
	Name    string   `json:"name,omitempty"`  // a character, or a variant
	Other   string   `json:"other,omitempty"` // a second character
	Item    string   `json:"item,omitempty"`
	Amount  int64    `json:"amount,omitempty"`
	Reason  string   `json:"reason,omitempty"`
	Chain   *Chain   `json:"chain,omitempty"` // with Table, the die that was corrected
	Table   string   `json:"table,omitempty"`
	Details []Detail `json:"details,omitempty"`
}

// Step is one action in the journal.
type Step struct {
	ID       int64
	Kind     StepKind
	Args     StepArgs
	Actor    string
	At       time.Time
	UndoneBy string
	UndoneAt time.Time // zero while it stands
}

// MayUndo says whether a user can take back last, the expedition's last step that is not undone.
// Expected is the id of the step that they were shown, or 0.
func (e Expedition) MayUndo(by game.User, last Step, expected int64) error {
	switch {
	case last.ID == 0:
		return game.Refuse(game.Conflict, "No queda nada que deshacer.")
	case expected != 0 && expected != last.ID:
		return game.Refuse(game.Conflict, "El último paso ya es otro, así que no he deshecho nada. Mira cuál es ahora.")
	case last.Kind == StepComplete || last.Kind == StepCancel:
		return e.MayReopen(by)
	}
	return nil
}
