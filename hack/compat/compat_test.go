package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

const (
	crdPath, valuesPath = "config/crd/bases/lab.yaml", "helm-charts/lab/values.schema.json"

	releasedCRD = `
spec:
  group: example.edu
  scope: Namespaced
  names: {kind: Lab, shortNames: [lb, l], categories: [all]}
  versions:
    - name: v1
      served: true
      additionalPrinterColumns: [{name: Phase, jsonPath: .status.phase, description: Old}]
      selectableFields: [{jsonPath: .size}]
      subresources: {status: {}, scale: {specReplicasPath: .size}}
      schema:
        openAPIV3Schema:
          properties: {size: {type: integer}, labels: {additionalProperties: {type: string}}}`
	releasedValues = `{properties: {host: {$ref: "#/definitions/name"}}, definitions: {name: {maxLength: 63}}}`
)

func tree(crd, values string) fstest.MapFS {
	return fstest.MapFS{crdPath: {Data: []byte(crd)}, valuesPath: {Data: []byte(values)}}
}

func parse(t *testing.T, text string) (schema object) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte(text), &schema))
	return schema
}

func TestEachNarrowingOfASchemaIsCaught(t *testing.T) {
	for _, test := range []struct{ released, current, want string }{
		{`properties: {a: {}}`, `properties: {}`, `.a: the field was removed`},
		{`items: {properties: {a: {properties: {b: {}}}}}`, `items: {properties: {a: {}}}`, `[].a.b: the field was removed`},
		{`required: [a]`, `required: [a, b]`, `.: "b" is now required`},
		{`type: [string, number]`, `type: string`, `.: type was ["string","number"] and is "string"`},
		{`type: number`, `type: integer`, `.: type was`},
		{`{}`, `type: string`, `.: type was unset`},
		{`enum: [a, b]`, `enum: [a, c]`, `.: enum was`},
		{`{}`, `enum: [a]`, `.: enum was unset`},
		{`maximum: 9`, `maximum: 8`, `.: maximum was 9 and is 8`},
		{`{}`, `maxLength: 8`, `.: maxLength was unset`},
		{`maxItems: 9`, `maxItems: 8`, `.: maxItems was`},
		{`maxProperties: 9`, `maxProperties: 8`, `.: maxProperties was`},
		{`minimum: 0`, `minimum: 1`, `.: minimum was`},
		{`{}`, `minLength: 1`, `.: minLength was`},
		{`minItems: 1`, `minItems: 2`, `.: minItems was`},
		{`minProperties: 1`, `minProperties: 2`, `.: minProperties was`},
		{`{}`, `exclusiveMaximum: true`, `.: exclusiveMaximum was`},
		{`{}`, `uniqueItems: true`, `.: uniqueItems was`},
		{`pattern: a*`, `pattern: a+`, `.: pattern was`},
		{`{}`, `format: email`, `.: format was`},
		{`nullable: true`, `{}`, `.: nullable was`},
		{`default: 1`, `default: 2`, `.: default was`},
		{`default: 1`, `{}`, `.: default was`},
		{`{}`, `default: 1`, `.: default was`},
		{`x-kubernetes-list-type: atomic`, `x-kubernetes-list-type: set`, `.: x-kubernetes-list-type was`},
		{`x-kubernetes-list-map-keys: [a]`, `x-kubernetes-list-map-keys: [b]`, `.: x-kubernetes-list-map-keys was`},
		{`x-kubernetes-preserve-unknown-fields: true`, `{}`, `.: x-kubernetes-preserve-unknown-fields was`},
		{`{}`, `x-kubernetes-validations: [{rule: a}]`, `.: the rule {"rule":"a"} is new or changed`},
		{`x-kubernetes-validations: [{rule: a}]`, `x-kubernetes-validations: [{rule: b}]`, `.: the rule`},
		{`x-kubernetes-validations: [{rule: a}]`, `x-kubernetes-validations: [{rule: a, optionalOldSelf: true}]`, `.: the rule`},
		{`{}`, `additionalProperties: false`, `.*: no longer allowed`},
		{`additionalProperties: {type: string}`, `additionalProperties: false`, `.*: no longer allowed`},
		{`additionalProperties: {}`, `additionalProperties: {maxLength: 1}`, `.*: maxLength was`},
		{`{}`, `properties: {a: {type: string}}`, `.a: type was unset`},
		{`anyOf: [{const: ""}, {maxLength: 9}]`, `anyOf: [{const: ""}, {maxLength: 8}]`, `.: anyOf was`},
		{`dependencies: {a: [b]}`, `dependencies: {a: [b, c]}`, `.: dependencies was`},
		{`{}`, `contains: {const: a}`, `.: contains was unset`},
	} {
		breaks := compareValuesSchemas(parse(t, test.released), parse(t, test.current))
		if assert.Len(t, breaks, 1, "from %s to %s", test.released, test.current) {
			assert.Contains(t, breaks[0], test.want)
		}
	}
}

func TestASchemaMayWidenAndBeReworded(t *testing.T) {
	for _, test := range []struct{ released, current string }{
		{`{additionalProperties: false}`, `{additionalProperties: false, properties: {a: {required: [b], maxLength: 1}}}`},
		{`additionalProperties: false`, `{}`},
		{`required: [a, b]`, `required: [b]`},
		{`type: integer`, `type: [number, string]`},
		{`enum: [a]`, `enum: [b, a]`},
		{`{minimum: 1, maximum: 8}`, `{minimum: 0, maximum: 9}`},
		{`{type: string, pattern: a, format: email, maxLength: 1, enum: [a], uniqueItems: true}`, `{nullable: true}`},
		{`description: Old`, `description: New`},
		{`x-kubernetes-validations: [{rule: a, message: Old}, {rule: b}]`, `x-kubernetes-validations: [{rule: a, message: New}]`},
		{`anyOf: [{maxLength: 8}]`, `anyOf: [{const: 1}, {maxLength: 9}]`},
		{`dependencies: {a: [b, c], b: [a]}`, `dependencies: {a: [b]}`},
		{`items: {maxLength: 8}`, `{items: {$ref: "#/definitions/a"}, definitions: {a: {maxLength: 8}}}`},
	} {
		assert.Empty(t, compareValuesSchemas(parse(t, test.released), parse(t, test.current)), "from %s to %s", test.released, test.current)
	}
}

func TestANewRuleMustSpareWhatLacksANewField(t *testing.T) {
	const fields = `properties: {old: {properties: {a: {}}}, open: {x-kubernetes-preserve-unknown-fields: true}}`
	for rule, isAllowed := range map[string]bool{
		`!has(self.new) || has(self.old)`:            true,
		`!has(self.old) || !has(self.old.new)`:       true,
		`!has(self.old) || !has(self.old.a)`:         false,
		`!has(self.open.new)`:                        false,
		`!has(self.new) && has(self.old)`:            false,
		`!has(self.new) || true ? false : true`:      false,
		`has(self.old) && (false || !has(self.new))`: false,
	} {
		breaks := comparison{prunes: true}.schemas("", parse(t, fields), parse(t, `{`+fields+`, x-kubernetes-validations: [{rule: "`+rule+`"}]}`))
		assert.Equal(t, isAllowed, len(breaks) == 0, rule)
	}
}

func TestWhatACRDMayChange(t *testing.T) {
	// An empty want is a change that is allowed.
	for _, test := range []struct{ from, to, want string }{
		{"group: example.edu", "group: example.org", "group was"},
		{"Namespaced", "Cluster", "scope was"},
		{"kind: Lab", "kind: Room", `names.kind lost "Lab"`},
		{"[lb, l]", "[lb]", `names.shortNames lost "l"`},
		{", categories: [all]", "", `names.categories lost "all"`},
		{"name: v1", "name: v2", "v1: the version was removed"},
		{"served: true", "served: false", "v1: the version is no longer served"},
		{"name: Phase", "name: State", "v1: the column"},
		{".status.phase", ".status.state", "v1: the column"},
		{"[{jsonPath: .size}]", "[]", "v1: the selectable field"},
		{"status: {}, ", "", "v1: the subresource status was {} and is unset"},
		{"specReplicasPath: .size", "specReplicasPath: .count", "v1: the subresource scale"},
		{"size: {type: integer}, ", "", "v1: .size: the field was removed"},
		{"{additionalProperties: {type: string}}", "{}", "v1: .labels.*: no longer allowed"},
		{"[lb, l]", "[lb, l, lab]", ""},
		{"description: Old}", "description: New}, {name: Age}", ""},
		{"properties: {size", "properties: {name: {type: string, maxLength: 9}, size", ""},
		{"  versions:\n", "  versions:\n    - {name: v2}\n", ""},
	} {
		require.Contains(t, releasedCRD, test.from)
		breaks, err := compareTrees(tree(releasedCRD, releasedValues), tree(strings.Replace(releasedCRD, test.from, test.to, 1), releasedValues))
		require.NoError(t, err)
		if test.want == "" {
			assert.Empty(t, breaks, test.to)
		} else if assert.Len(t, breaks, 1, test.want) {
			assert.Contains(t, breaks[0], crdPath+": "+test.want)
		}
	}
}

func TestANarrowedDefinitionIsReportedWhereItIsUsed(t *testing.T) {
	breaks, err := compareTrees(tree(releasedCRD, releasedValues), tree(releasedCRD, strings.Replace(releasedValues, "63", "40", 1)))
	require.NoError(t, err)
	assert.Equal(t, []string{valuesPath + ": .host: maxLength was 63 and is 40"}, breaks)
}

func TestAMissingFileIsAnError(t *testing.T) {
	whole := tree(releasedCRD, releasedValues)
	for _, path := range []string{crdPath, valuesPath} {
		lacking := tree(releasedCRD, releasedValues)
		delete(lacking, path)
		_, err := compareTrees(whole, lacking)
		require.ErrorContains(t, err, path+", which the release has")
		_, err = compareTrees(lacking, whole)
		require.ErrorContains(t, err, "the release has no")
	}
}

func TestAChartThatTheReleaseLacksIsNoBreak(t *testing.T) {
	current := tree(releasedCRD, releasedValues)
	current["helm-charts/newer/values.schema.json"] = &fstest.MapFile{Data: []byte(`{required: [image]}`)}
	breaks, err := compareTrees(tree(releasedCRD, releasedValues), current)
	require.NoError(t, err)
	assert.Empty(t, breaks)
}
