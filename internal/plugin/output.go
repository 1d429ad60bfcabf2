package plugin

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"
)

// output is the flag -o. Its zero value asks for text for people.
type output struct {
	format  string
	formats []string
}

func addOutputFlag(command *cobra.Command, extra ...string) *output {
	o := &output{formats: append([]string{"json", "yaml"}, extra...)}
	command.Flags().VarP(o, "output", "o", "Output format: "+strings.Join(o.formats, ", "))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(o.formats, cobra.ShellCompDirectiveNoFileComp)))
	return o
}

func (o *output) String() string { return o.format }

func (o *output) Type() string { return "format" }

func (o *output) Set(format string) error {
	if !slices.Contains(o.formats, format) {
		return fmt.Errorf("choose one of %s", strings.Join(o.formats, ", "))
	}
	o.format = format
	return nil
}

func (o *output) isData() bool { return o.format == "json" || o.format == "yaml" }

// print writes an object as data, without managed fields, as kubectl does.
func (a *app) print(s *session, o *output, object runtime.Object) error {
	printer, err := genericclioptions.NewJSONYamlPrintFlags().ToPrinter(o.format)
	if err != nil {
		return err
	}
	return printers.NewTypeSetter(s.Scheme()).ToPrinter(printer).PrintObj(object, a.Out)
}

// printValue is print for what is no object of the cluster.
func (a *app) printValue(o *output, value any) error {
	if o.format == "json" {
		encoder := json.NewEncoder(a.Out)
		encoder.SetIndent("", "    ")
		return encoder.Encode(value)
	}
	data, err := yaml.Marshal(value)
	if err == nil {
		_, err = a.Out.Write(data)
	}
	return err
}

// itemsOf gives values the shape of a list of objects. An empty one has items too, so that a script can range over them.
func itemsOf[T any](values []T) map[string][]T {
	return map[string][]T{"items": append([]T{}, values...)}
}
