// Package ui holds the components that pages share.
package ui

import (
	"bytes"
	"context"
	"hash/fnv"
	"io"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/views"
)

var t = views.T

// Names of the fields that every form carries.
const (
	NonceField     = "nonce"
	ReturnField    = "volver"
	ConfirmedField = "confirmado"
)

// AnsweredField holds the words of the question that a form says yes to.
const AnsweredField = "pregunta"

// VersionField is what an EditForm carries beside them.
const VersionField = "visto"

type (
	formKey     struct{}
	scriptedKey struct{}
)

// Scripted marks the forms drawn in a context as sent by the page's own script, and not by htmx's boost.
func Scripted(ctx context.Context) context.Context {
	return context.WithValue(ctx, scriptedKey{}, true)
}

func boosted(ctx context.Context) bool { return ctx.Value(scriptedKey{}) == nil }

func inForm(ctx context.Context, action string) context.Context {
	return context.WithValue(ctx, formKey{}, action)
}

// failed gives the failure of the form being drawn, or nil.
func failed(ctx context.Context) *views.Failure {
	if failure := views.From(ctx).Failure; failure != nil && ctx.Value(formKey{}) == failure.Action {
		return failure
	}
	return nil
}

// Failed reports whether the form with this action was just refused.
func Failed(ctx context.Context, action string) bool { return failed(inForm(ctx, action)) != nil }

// Typed gives what was typed in a field of the form being drawn if it was refused, and else the value given.
// In a stale form, a field that its user left alone takes the new value, so that sending it again undoes nothing.
func Typed(ctx context.Context, name, value string) string {
	failure := failed(ctx)
	if failure == nil {
		return value
	}
	typed := failure.Values.Get(name)
	if failure.Err.Stale && (!failure.Values.Has(name) || sentVersion(failure).Held(name, typed)) {
		return value
	}
	return typed
}

func ticked(ctx context.Context, name string, value bool) bool {
	failure := failed(ctx)
	if failure == nil {
		return value
	}
	sent := failure.Values.Has(name)
	if failure.Err.Stale && !sentVersion(failure).Held(name, game.Tick(name, game.Text{}, !sent).Value) {
		return value
	}
	return sent
}

func sentVersion(failure *views.Failure) game.Version {
	return game.Version(failure.Values.Get(VersionField))
}

// version is what an EditForm carries. One refused for another cause still holds its old values, and so keeps its old version.
func version(ctx context.Context, facts game.Facts) string {
	if failure := failed(ctx); failure != nil && !failure.Err.Stale && sentVersion(failure) != "" {
		return string(sentVersion(failure))
	}
	return string(facts.Version())
}

// Field is a labelled control.
type Field struct {
	Name, Label string
	Value       string
	Hint        string
	Type        string // of an input; text if empty
	Complete    string // what the browser may fill it with
	Numeric     bool
	Required    bool
	List        string // the id of a datalist
	Suggest     string // makes it a picker: the address that gives matches for ?q=
	Options     []Option
	Rows        int // above 0 for a textarea
}

// Where a picker's matches come from.
const (
	SuggestCharacters = "/buscar/personajes"
	SuggestItems      = "/buscar/objetos"
)

// Option is a choice in a select.
type Option struct{ Value, Label string }

// fieldID is the same each time a form is drawn, so that focus survives a swap.
func fieldID(ctx context.Context, name string) string {
	action, _ := ctx.Value(formKey{}).(string)
	hash := fnv.New32a()
	hash.Write([]byte(action))
	return name + "-" + strconv.FormatUint(uint64(hash.Sum32()), 36)
}

func (f Field) value(ctx context.Context) string {
	if f.Type == "password" || f.Type == "file" {
		return ""
	}
	return Typed(ctx, f.Name, f.Value)
}

// problem gives the failure's message if it is about this field, and marks it as drawn.
func (f Field) problem(ctx context.Context) string {
	failure := failed(ctx)
	if failure == nil || failure.Shown || failure.Err.Field != f.Name {
		return ""
	}
	failure.Shown = true
	return views.Say(ctx, failure.Err.Text)
}

func (f Field) attributes(id, problem string) templ.OrderedAttributes {
	attributes := templ.OrderedAttributes{{Key: "id", Value: id}, {Key: "name", Value: f.Name}, {Key: "required", Value: f.Required}}
	add := func(when bool, key, value string) {
		if when {
			attributes = append(attributes, templ.KeyValue[string, any]{Key: key, Value: value})
		}
	}
	add(f.Type != "", "type", f.Type)
	add(f.Complete != "", "autocomplete", f.Complete)
	add(f.Numeric, "inputmode", "numeric")
	add(f.List != "", "list", f.List)
	add(f.Suggest != "", "data-suggest", f.Suggest)
	add(f.Suggest != "" && f.Complete == "", "autocomplete", "off")
	add(problem != "", "aria-invalid", "true")
	add(problem != "" || f.Hint != "", "aria-describedby", id+"-note")
	return attributes
}

// claimFailure gives the page's failure if its message has not been drawn yet.
func claimFailure(ctx context.Context) *views.Failure {
	failure := views.From(ctx).Failure
	if failure == nil || failure.Shown {
		return nil
	}
	failure.Shown = true
	return failure
}

// DrawnOnce keeps the drawing of a component that does not depend on the page.
func DrawnOnce(component templ.Component) templ.Component {
	draw := sync.OnceValues(func() ([]byte, error) {
		var html bytes.Buffer
		err := component.Render(context.Background(), &html)
		return html.Bytes(), err
	})
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		html, err := draw()
		if err == nil {
			_, err = w.Write(html)
		}
		return err
	})
}

// WithNotice draws its children, and above them the failure's message if none of them showed it.
// So no message is ever lost, whichever form it came from.
func WithNotice() templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children := templ.GetChildren(ctx)
		ctx = templ.ClearChildren(ctx)
		var body bytes.Buffer
		if err := children.Render(ctx, &body); err != nil {
			return err
		}
		if err := Notice().Render(ctx, w); err != nil {
			return err
		}
		_, err := body.WriteTo(w)
		return err
	})
}
