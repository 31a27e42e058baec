package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"meaculpa/game/camp"
	"meaculpa/handlers/action"
	. "meaculpa/internal/apptest"
)

// camper is a member with no other role, calling the camp's routes.
type camper struct {
	*bot
	id string
}

func (b *bot) camper(name string) camper {
	session := b.AddPlayer(name)
	return camper{b.as(b.Token(session)), session.User.ID}
}

func (c camper) do(path, body string) reply {
	c.T.Helper()
	return c.call(http.MethodPost, "/campamento"+path, body).expect(http.StatusOK)
}

func (c camper) state() reply {
	c.T.Helper()
	return c.get("/campamento")
}

// refused checks an answer's status and words, and that nothing was lost.
func (c camper) refused(path, body string, status int, words string) reply {
	c.T.Helper()
	const holdings = "coins weapon tools items areas plot"
	before := c.state().text(holdings)
	r := c.call(http.MethodPost, "/campamento"+path, body).expect(status)
	c.Contains(path, r.text("message"), words)
	c.state().is(holdings, before)
	return r
}

// coolDown keeps the mine closed, however slowly the test runs.
func (c camper) coolDown() {
	c.Freeze()
	c.EditCamp(c.id, func(own *camp.Camp) { own.Progress[camp.Mine] = camp.Progress{ReadyAt: own.Now.Add(7 * time.Second)} })
}

func TestCampRunsAnswerWithToolAndWeaponApart(t *testing.T) {
	ana := connect(t).camper("ana")
	ana.state().is("coins hp maxHp weapon tools.*.key", "20 100 100 sword.iron pickaxe.basic rod.basic sword.iron hoe watering_can")
	ana.EditCamp(ana.id, func(c *camp.Camp) {
		c.HP, c.Tools[0].Remaining, c.Progress[camp.Mine] = 93, 95, camp.Progress{Wins: [3]int{10}}
	})
	ana.LoadRolls(1, 100, 90).LoadRolls(2, 4, 3).LoadRolls(2, 5, 2, 3).LoadRolls(30, 50, 50).LoadRolls(1, 100, 60, 50)
	ana.Contains("the mine", ana.do("/mina", `{"nivel":2}`).Body, `{"area":"mine.cavern","level":2,"outcome":"win",`+
		`"tool":{"key":"pickaxe.basic","durabilityDelta":5,"remaining":90,"max":100,"brokenInstance":false,"broken":false,"instancesRemaining":1,"toolSource":"auto"},`+
		`"weaponTool":{"key":"sword.iron","durabilityDelta":1,"remaining":149,"max":150,"brokenInstance":false,"broken":false,"instancesRemaining":1,"toolSource":"equipped"},`+
		`"rewards":{"coins":50,"items":[{"key":"ore.iron","qty":3}]},"combat":{"mobs":["slime","goblin"],"defeated":2,"dealt":45,"taken":8},"hp":85,"maxHp":100,"readyAt":"`)

	ana.LoadRolls(1, 100, 1).LoadRolls(6, 12, 10).LoadRolls(1, 100, 1)
	ana.do("/pescar", "").is("level tool.remaining weaponTool combat rewards.coins rewards.items.0.key", "1 77 10 fish.common")
	ana.LoadRolls(1, 100, 1).LoadRolls(2, 4, 3).LoadRolls(18, 30, 25)
	ana.do("/pelear", "{}").is("tool.remaining weaponTool rewards.coins", "147 25")
	ana.do("/plantar", "{}").is("outcome tool.remaining secondTool.remaining", "planted 57 58")

	ana.Restart()
	ana.state().is("coins items.*.qty tools.*.remaining areas.*.openLevel plot.crop", "105 3 2 90 77 147 57 58 2 1 1 1 crop.wheat")
	ana.refused("/plantar", "{}", http.StatusConflict, "sigue creciendo")
	ana.Advance(10 * time.Minute)
	ana.LoadRolls(8, 12, 11)
	ana.do("/plantar", "{}").is("outcome tool rewards.items.0.qty", "harvested 11")
	ana.state().is("plot areas.3.wins", "<nil> [1 0 0]")
}

func TestCampRefusalsSayWhatToDoAndCostNothing(t *testing.T) {
	ana := connect(t).camper("ana")
	ana.refused("/mina", `{"nivel":2}`, http.StatusConflict, "Se abre con 10 victorias en el nivel 1")
	for _, level := range []string{"0", "4", "-1", `"1"`, "1.5"} {
		ana.refused("/mina", `{"nivel":`+level+`}`, http.StatusBadRequest, "nivel: ")
	}
	ana.refused("/tienda/comprar", `{"key":"pickaxe.basic"}`, http.StatusConflict, "Cuesta 100 monedas y tienes 20. Vende algo")
	ana.refused("/tienda/comprar", `{"key":"excalibur"}`, http.StatusBadRequest, "«excalibur»")
	ana.refused("/tienda/vender", `{"key":"stone","qty":0}`, http.StatusBadRequest, "qty: ")
	ana.refused("/herramientas/6/reparar", "", http.StatusNotFound, "No tienes esa herramienta")
	ana.do("/herramientas/2/vender", "")
	ana.refused("/pescar", "", http.StatusConflict, "Necesitas Caña Básica. En la tienda cuesta 90 monedas y tienes 56")
	ana.coolDown()
	if wait := ana.refused("/mina", "", http.StatusTooManyRequests, "Espera").Header.Get("Retry-After"); wait != "7" {
		t.Errorf("Retry-After is %q", wait)
	}
}

func TestCampShopOverTheAPI(t *testing.T) {
	ana := connect(t).camper("ana")
	ana.get("/campamento/tienda").is("1.key 1.price 1.tool.perUse 0.price 11.sellsFor", "pickaxe.basic 100 5 2")
	ana.EditCamp(ana.id, func(c *camp.Camp) { c.Tools[0].Remaining, c.Stock[camp.Gem], c.Stock[camp.Stone] = 35, 200, 3 })
	ana.state().is("tools.0.usesLeft tools.0.sellsFor tools.0.repairCost tools.0.mutationCost", "7 14 46 50")
	ana.do("/tienda/vender", `{"key":"gem","qty":2}`).is("coinsDelta coins message", "200 220 Has vendido Gema x2 por 200 monedas.")
	ana.do("/herramientas/1/reparar", "").is("coinsDelta", "-46")
	ana.do("/herramientas/1/mutar", "").is("coinsDelta", "-50")
	ana.do("/tienda/vender", "").is("coinsDelta", "19806")
	ana.do("/tienda/comprar", `{"key":"sword.steel"}`).is("toolId", "6")
	ana.do("/tienda/comprar", `{"key":"cape"}`)
	ana.put("/campamento/arma", `{"key":"sword.steel"}`).is("key", "sword.steel")
	ana.state().is("coins maxHp weapon upgrades items tools.0.mutated tools.0.remaining", "8530 120 sword.steel [cape] [] true 100")
	ana.put("/campamento/arma", `{"key":null}`)

	ana.do("/herramientas/1/vender", "").is("coinsDelta", "40")
	ana.EditCamp(ana.id, func(c *camp.Camp) { c.Coins = 99 })
	ana.state().is("weapon canBorrow", "<nil> true")
	ana.do("/tienda/prestamo", "").is("items.0.key toolId", "pickaxe.loan 7")
	ana.state().is("tools.0.sellsFor canBorrow", "<nil> false")
}

// atOnce sends a request so many times together, and counts those that succeed.
func (c camper) atOnce(times int, path, body string) (succeeded int) {
	statuses := make([]int, times)
	var sending sync.WaitGroup
	for i := range statuses {
		sending.Go(func() {
			statuses[i] = c.client.Do(http.MethodPost, "/api/campamento"+path, strings.NewReader(body), "Authorization", "Bearer "+c.token).Status
		})
	}
	sending.Wait()
	return strings.Count(fmt.Sprint(statuses), "200")
}

func TestTwentyRunsAtOncePayAndWearOnce(t *testing.T) {
	ana := connect(t).camper("ana")
	ana.Freeze()
	ana.LoadRolls(1, 100, 100).LoadRolls(2, 4, 2).LoadRolls(8, 16, 16).LoadRolls(1, 100, 1)
	Equal(ana.App, "runs", ana.atOnce(20, "/mina", `{"nivel":1}`), 1)
	ana.state().is("coins items.*.qty tools.*.remaining areas.0.wins", "36 2 95 80 149 60 60 [1 0 0]")

	ana.EditCamp(ana.id, func(c *camp.Camp) { c.Coins = 100 })
	Equal(ana.App, "purchases", ana.atOnce(2, "/tienda/comprar", `{"key":"pickaxe.basic"}`), 1)
	ana.state().is("coins tools.*.id", "0 1 6 2 3 4 5")
}

func TestARepeatedRunGetsItsFirstResult(t *testing.T) {
	ana := connect(t).camper("ana")
	send := func() reply {
		return ana.call(http.MethodPost, "/campamento/pelear", "{}", "Idempotency-Key", "una").expect(http.StatusOK)
	}
	first := send()
	ana.Advance(time.Minute)
	Equal(ana.App, "the repeat", send().Body, first.Body)
	ana.state().is("tools.2.remaining", "148")
}

func TestAdminsTuneWearAndReadEveryBreak(t *testing.T) {
	admin := connect(t)
	ana, bruno := admin.camper("ana"), admin.camper("bruno")
	const tuning = "/campamento/admin/desgaste"
	admin.put(tuning, `{"farmingFactor":200,"tools":[{"key":"pickaxe.basic","perUse":100},{"key":"rod.basic","enabled":false}]}`)
	admin.put(tuning, `{"tools":[{"key":"hoe","perUse":30}]}`)
	for _, wrong := range []string{`{"farmingFactor":9}`, `{"farmingFactor":201}`, `{"tools":[{"key":"gem"}]}`,
		`{"tools":[{"key":"rod.basic","enabled":true},{"key":"hoe","perUse":0}]}`, `{"tools":[{"key":"hoe","perUse":101}]}`} {
		admin.call(http.MethodPut, tuning, wrong).expect(http.StatusBadRequest)
	}
	admin.put(tuning, admin.get(tuning).Body).is("farmingFactor tools.1.perUse tools.3.perUse tools.3.enabled", "200 100 3 false")

	ana.do("/pescar", "").is("tool.durabilityDelta tool.remaining tool.unbreakable", "0 80 true")
	ana.do("/mina", "").is("tool.durabilityDelta tool.broken", "100 true")
	bruno.do("/plantar", "").is("tool.broken secondTool.durabilityDelta", "true 4")
	ana.get("/campamento/roturas").is("*.key *.toolId *.usage *.area *.level *.attackId *.instancesRemaining", "pickaxe.basic 1 gather mine.cavern 1 <nil> 0")
	admin.get("/campamento/admin/roturas").is("*.player.name *.usage", "bruno ana farming gather")
	admin.get("/campamento/admin/roturas?player=ANA").is("*.key", "pickaxe.basic")
	admin.get("/campamento/admin/roturas?size=1&page=1").is("*.key", "pickaxe.basic")
}

const campAttacks = "/campamento/admin/ataques"

func TestAnAttackSurvivesRestartsAndAppliesOnce(t *testing.T) {
	admin := connect(t)
	ana := admin.camper("ana")
	admin.post(campAttacks, `{"player":"ana@example.com","mob":"goblin","minutes":5}`).is("id state player.name", "1 pending ana")
	admin.Restart()
	ana.state().is("pendingAttacks.*.mob attacks", "goblin []")

	admin.Stop()
	admin.LoadRolls(2, 5, 2, 3).Advance(5 * time.Minute)
	admin.Resume()
	Equal(admin.App, "applied at start-up", admin.Camp(ana.id).Attacks[0].State, camp.Done)
	admin.Restart()
	ana.state().is("attacks.*.hp attacks.*.weaponTool.remaining tools.2.remaining coins pendingAttacks", "95 149 149 20 []")
	ana.state().is("attacks", "[]")
	admin.get(campAttacks).is("*.state *.seen *.result.combat.taken", "done true 5")
	admin.try(campAttacks+"/1/cancelar", "").expect(http.StatusConflict)
}

func TestAnAttackComesBeforeTheNextActionEvenIfThatIsRefused(t *testing.T) {
	admin := connect(t)
	ana := admin.camper("ana")
	ana.EditCamp(ana.id, func(c *camp.Camp) {
		c.HP, c.Tools[2].Remaining, c.Progress[camp.Mine] = 1, 1, camp.Progress{Wins: [3]int{10}}
	})
	admin.post(campAttacks, `{"player":%q,"mob":"trol"}`, ana.id)
	ana.Contains("refusal", ana.try("/campamento/mina", `{"nivel":2}`).expect(http.StatusConflict).text("message"), "La fatiga")
	Equal(ana.App, "fatigued", ana.Camp(ana.id).Fatigued(), true)
	ana.do("/plantar", "").is("attacks.*.outcome attacks.*.penalty.coinsLost attacks.*.weaponTool.broken", "defeat 1 true")
	ana.state().is("attacks weapon", "[] <nil>")
	ana.get("/campamento/roturas").is("*.usage *.area *.attackId", "combat <nil> 1")
}

func TestAttacksComeWithNobodyAskingButNotWhileTheCampIsClosed(t *testing.T) {
	admin := connect(t)
	ana := admin.camper("ana")
	admin.post(campAttacks, `{"player":%q,"mob":"slime","minutes":1}`, ana.id)
	admin.SQL(`UPDATE settings SET camp = 0`)
	admin.Advance(time.Minute)
	admin.Restart()
	ana.try("/campamento/mina", "").expect(http.StatusNotFound)
	Equal(admin.App, "pending while closed", len(admin.Camp(ana.id).Coming()), 1)
	admin.SQL(`UPDATE settings SET camp = 1`)
	admin.Eventually("the attack comes", func() bool { return admin.Camp(ana.id).Tools[2].Remaining == 149 })
}

func TestSchedulingAndCancellingAttacks(t *testing.T) {
	admin := connect(t)
	gone := admin.AddPlayer("ana").User
	admin.Check(admin.Server.Accounts.Delete(action.WithConfirmation(t.Context()), gone, gone.ID))
	for _, nobody := range []string{"nadie", "", gone.ID} {
		admin.try(campAttacks, `{"player":%q,"mob":"trol"}`, nobody).expect(http.StatusNotFound)
	}
	admin.try(campAttacks, `{"player":%q,"mob":"dragon"}`, AdminID).expect(http.StatusBadRequest)
	admin.try(campAttacks, `{"player":%q,"mob":"trol","minutes":-1}`, AdminID).expect(http.StatusBadRequest)
	for minutes := 5; minutes > 0; minutes-- {
		admin.post(campAttacks, `{"player":%q,"mob":"slime","minutes":%d}`, AdminID, minutes)
	}
	admin.try(campAttacks, `{"player":%q,"mob":"slime"}`, AdminID).expect(http.StatusConflict)
	admin.try(campAttacks+"/4/cancelar", "").expect(http.StatusOK).is("state", "cancelled")
	admin.get(campAttacks+"?state=pending").is("*.id", "5 3 2 1")
	admin.Advance(5 * time.Minute)
	admin.get("/campamento").is("attacks.*.weaponTool.remaining", "149 148 147 146")
	admin.get(campAttacks).is("*.state *.result.weaponTool.remaining", "done cancelled done done done 149 148 147 146")
}

func TestCampLedgerIsPagedWithItsBalances(t *testing.T) {
	ana := connect(t).camper("ana")
	ana.do("/herramientas/1/vender", "")
	ana.do("/tienda/comprar", `{"key":"watering_can"}`)
	ana.get("/campamento/monedas").is("*.reason *.coinsDelta *.coins", "bought soldTool starter -60 40 20 0 60 20")
	ana.get("/campamento/monedas?size=1&page=1").is("*.coins *.items.0.key *.message", "60 pickaxe.basic Venta: Pico Básico")
}
