// For tests/widgets/test_types.py.

export { button } from "../js/ui/controls.ts";
export { faultIn } from "../js/widgets/runtime/widget.ts";
