package expedition

import (
	"strings"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views"
	pages "meaculpa/views/expedition"
)

func (h *Pages) playerPage(r *page.Request) error {
	return page.Show(r, pages.Player)(h.Expeditions.PlayerView(r.Ctx, r.User, r.ID("id")))
}

func (h *Pages) mark(r *page.Request) error {
	return r.Then(h.Expeditions.Mark(r.Ctx, r.User, r.ID("find"), dungeon.MarkChoice(r.Text("marca"))), views.LootURL(r.ID("id"), ""))
}

func (h *Pages) rollOff(r *page.Request) error {
	var memberIDs []int64
	for id := range strings.SplitSeq(r.Text("entre"), ",") {
		memberIDs = append(memberIDs, page.ParseID(id))
	}
	return h.stay(r, h.Expeditions.RollOff(r.Ctx, r.User, roomRef(r), r.ID("find"), memberIDs))
}

func (h *Pages) giveUndisputed(r *page.Request) error {
	var gifts []dungeon.Gift
	for pair := range strings.SplitSeq(r.Text("dar"), ",") {
		if find, member, found := strings.Cut(pair, ":"); found {
			gifts = append(gifts, dungeon.Gift{FindID: page.ParseID(find), MemberID: page.ParseID(member)})
		}
	}
	return h.stay(r, h.Expeditions.GiveAll(r.Ctx, r.User, roomRef(r), gifts))
}

// readShownMarks reads the marks that the settlement's form was drawn with, each as find:member:choice.
func readShownMarks(r *page.Request) (marks []dungeon.Mark) {
	for text := range strings.FieldsSeq(strings.Join(r.Form["marca"], " ")) {
		if parts := strings.Split(text, ":"); len(parts) == 3 {
			marks = append(marks, dungeon.Mark{FindID: page.ParseID(parts[0]), MemberID: page.ParseID(parts[1]), Choice: dungeon.MarkChoice(parts[2])})
		}
	}
	return marks
}
