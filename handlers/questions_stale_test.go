package handlers_test

import (
	"net/http"
	"testing"

	"meaculpa/game/camp"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func TestACorrectedAnswerIsNotLostToAStaleForm(t *testing.T) {
	app, user, _ := atVersus(t)
	for i, language := range []string{"es", "en"} {
		moderator := app.Login(AdminID)
		moderator.Header.Set("Accept-Language", language)
		id := app.SetQuestions(NumericQuestions(1, "8848.5"))[0].ID
		report := Must(app.Server.Questions.Report(t.Context(), user, id, trivia.WrongAnswer, ""))
		editor, correction := moderator.Get(bankPage+"/"+id), moderator.Get(reviewPage+"/reportes/"+report.ID)
		moderator.Get(bankPage+"/"+id).Submit(id, "correctValue", "8849").Expect(http.StatusOK)

		refused := editor.Submit(id, "text", "¿Cuánto mide el Everest?").Expect(http.StatusConflict)
		app.Contains("what changed", refused.Message(), []string{"Respuesta", "Answer"}[i], "8849")
		correction.Submit("/corregir", "unit", "m").Expect(http.StatusConflict)
		Equal(app, "nothing saved", app.Question(id).Text, "¿Cuánto mide la torre 1?")

		refused.Submit(id).Expect(http.StatusOK)
		Equal(app, "both edits", app.Question(id).Text+" "+app.Question(id).Value.String(), "¿Cuánto mide el Everest? 8849")
	}
}

func TestAStaleEditorDoesNotReviveARetiredQuestion(t *testing.T) {
	app, user, _ := atVersus(t)
	id := app.SetQuestions(BinaryQuestions(1))[0].ID
	report := Must(app.Server.Questions.Report(t.Context(), user, id, trivia.WrongAnswer, ""))
	correction := app.Login(AdminID).Get(reviewPage + "/reportes/" + report.ID)
	questionChanges["retired"](app, id)
	app.Contains("refusal", correction.Submit("/corregir").Expect(http.StatusConflict).Message(), "Retirada: sí")
}

func TestStaleSpiderAndCampSettingsUndoNothing(t *testing.T) {
	app, _, _ := atVersus(t)
	admin := app.Login(AdminID)
	contact, settings, tuning := admin.Get("/admin/spiders"), admin.Get("/admin/spiders/records"), admin.Get("/admin/campamento")
	admin.Get("/admin/spiders").Submit("/contacto", "contact", "uno@example.com").Expect(http.StatusOK)
	admin.Get("/admin/spiders/records").Submit("/mountain-height", "most", "9500").Expect(http.StatusOK)
	admin.Get("/admin/campamento").Submit("/campamento", "factor", "50", "activo-hoe", "").Expect(http.StatusOK)

	app.Contains("contact", contact.Submit("/contacto", "contact", "dos@example.com").Expect(http.StatusConflict).Message(), "uno@example.com")
	settings.Submit("/restablecer").Expect(http.StatusConflict)
	settings.Submit("/mountain-height", "unit", "metros").Expect(http.StatusConflict).Submit("/mountain-height").Expect(http.StatusOK)
	Equal(app, "settings", Value[string](app, `SELECT (settings ->> 'most') || (settings ->> 'unit') FROM spider_pages`), "9500metros")

	tuning.Submit("/campamento", "desgaste-rod.basic", "9").Expect(http.StatusConflict).Submit("/campamento").Expect(http.StatusOK)
	saved := Must(app.Server.Camp.Tuning(t.Context(), app.Admin))
	Equal(app, "tuning", [3]any{saved.FarmingFactor, saved.Of(camp.PlainHoe).Enabled, saved.Of(camp.BasicRod).PerUse}, [3]any{50, false, 9})
}
