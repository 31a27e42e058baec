package catalog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Items lists the items whose name or type holds the search, archived ones included.
func (s *Service) Items(ctx context.Context, by game.User, q game.Query) (game.Page[dungeon.Item], error) {
	catalog, err := s.Catalog(ctx, by)
	if err != nil {
		return game.Page[dungeon.Item]{}, err
	}
	search := game.Fold(q.Search)
	items := slices.DeleteFunc(catalog.ItemList(true), func(i dungeon.Item) bool {
		return !strings.Contains(i.Key, search) && string(i.Type) != search
	})
	_, offset := q.Window()
	return game.PageOf(q, items[min(offset, len(items)):]), nil
}

// Item finds one item.
func (s *Service) Item(ctx context.Context, by game.User, id int64) (dungeon.Item, error) {
	catalog, err := s.Catalog(ctx, by)
	if err != nil {
		return dungeon.Item{}, err
	}
	return catalog.Item(id)
}

// AddItem makes an item from what fill sets.
func (s *Service) AddItem(ctx context.Context, by game.User, fill func(*dungeon.Item)) (dungeon.Item, error) {
	return s.putItem(ctx, by, func(*dungeon.Workshop) (dungeon.Item, error) { return dungeon.Item{Source: dungeon.Custom}, nil }, fill)
}

// EditItem changes an item. What has already been found keeps its old name and price.
func (s *Service) EditItem(ctx context.Context, by game.User, id int64, edit func(*dungeon.Item)) (dungeon.Item, error) {
	return s.putItem(ctx, by, func(w *dungeon.Workshop) (dungeon.Item, error) {
		item, err := w.Item(id)
		if err != nil {
			return item, err
		}
		return item, action.Fresh(ctx, item.Facts())
	}, edit)
}

func (s *Service) putItem(ctx context.Context, by game.User, start func(*dungeon.Workshop) (dungeon.Item, error), edit func(*dungeon.Item)) (dungeon.Item, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (item dungeon.Item, err error) {
		ids, err := s.revise(tx, by, func(w *dungeon.Workshop) (err error) {
			if item, err = start(w); err == nil {
				edit(&item)
				item, err = w.PutItem(item)
			}
			return err
		})
		item.ID = cmp.Or(ids[item.ID], item.ID)
		return item, err
	})
}

// DeleteItem removes an item that no table in use gives, and that has never been in play.
func (s *Service) DeleteItem(ctx context.Context, by game.User, id int64) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		catalog, err := s.env.Catalogs.Get(tx)
		if err != nil {
			return err
		}
		item, err := catalog.Item(id)
		if err != nil {
			return err
		}
		used, err := store.ItemInPlay(tx, id)
		if err != nil {
			return err
		}
		if used {
			return game.Refuse(game.Conflict, "«%s» ya ha entrado en juego, y no se puede eliminar. Puedes archivarlo.", item.Name)
		}
		if tables := catalog.TablesNaming(id); len(tables) > 0 {
			return game.Refuse(game.Conflict, "«%s» sale en estas tablas, y no se puede eliminar: %s. Quítalo de ellas, o archívalo.", item.Name, strings.Join(tables, ", "))
		}
		if err := action.Confirm(ctx, "¿Eliminar «%s» para siempre?", item.Name); err != nil {
			return err
		}
		return store.DeleteItem(tx, id)
	})
}
