package handlers_test

import (
	"testing"

	. "meaculpa/internal/apptest"
)

func TestAQuizPreviewSpellsDoubtfulNumbersAndKeepsInitials(t *testing.T) {
	t.Parallel()
	app := Start(t)
	const file = "category;text;correct\nD&D;¿Uno?;36.000\nD&D;¿Dos?;1,234\nD&D;¿Tres?;2,5"
	preview := uploadQuestions(app.Login(AdminID), file)
	app.Contains("preview", preview.Read("#kept"), "Son miles: 36000, sin decimales.", "Son decimales: 1 y 234 milésimas.", "D&D")
}
