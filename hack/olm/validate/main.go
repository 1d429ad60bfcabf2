// Command validate puts a bundle's directory through the validators that OperatorHub uses. A warning fails it too.
package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/operator-framework/api/pkg/manifests"
	"github.com/operator-framework/api/pkg/validation"
)

func main() {
	if len(os.Args) != 2 {
		fail("usage: validate BUNDLE_DIRECTORY")
	}
	bundle, err := manifests.GetBundleFromDir(os.Args[1])
	if err != nil {
		fail(err)
	}
	// Not AllValidators: the one for architectures pulls the images, and the community one is deprecated.
	validators := validation.DefaultBundleValidators.WithValidators(
		validation.ObjectValidator,
		validation.OperatorHubV2Validator,
		validation.StandardCapabilitiesValidator,
		validation.StandardCategoriesValidator,
		validation.AlphaDeprecatedAPIsValidator,
		validation.GoodPracticesValidator,
	)
	findings := 0
	for _, result := range validators.Validate(bundle.ObjectsToValidate()...) {
		for _, finding := range slices.Concat(result.Errors, result.Warnings) {
			fmt.Fprintln(os.Stderr, finding)
			findings++
		}
	}
	if findings > 0 {
		fail(bundle.Name, "is not fit for OperatorHub; mend it under config/, and run `make bundle`")
	}
	fmt.Println(bundle.Name, "passes", len(validators), "validators")
}

func fail(message ...any) {
	fmt.Fprintln(os.Stderr, message...)
	os.Exit(1)
}
