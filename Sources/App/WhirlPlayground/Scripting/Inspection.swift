/// What `whirl inspect` prints as JSON: the scene's size and its accessibility elements.
package struct Inspection: Encodable {
    private struct Item: Encodable {
        private enum CodingKeys: CodingKey {
            case role, label, frame, value, text, selection, choices, disabled
        }

        let element: AccessibilityElement

        func encode(to encoder: any Encoder) throws {
            var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
            let frame: CGRect = element.frame
            try container.encode(element.role, forKey: .role)
            try container.encode(element.label, forKey: .label)
            try container.encode([frame.minX, frame.minY, frame.width, frame.height], forKey: .frame)
            if element.role == .picker {
                try container.encode(element.choiceNames, forKey: .choices)
                let selection: String? = element.value.flatMap { element.choiceNames.dropFirst(Int($0) - 1).first }
                try container.encodeIfPresent(selection, forKey: .selection)
            } else {
                try container.encodeIfPresent(element.value.flatMap { $0.isFinite ? $0 : nil }, forKey: .value)
            }
            if !element.isEnabled { try container.encode(true, forKey: .disabled) }
            try container.encodeIfPresent(element.text, forKey: .text)
        }
    }

    private let size: [Double]
    private let items: [Item]

    /// - Parameter crop: the identifier of a view. Only what lies within its frame is listed.
    package init(size: CGSize, accessibilityElements: [AccessibilityElement], crop: String?) throws(UsageError) {
        let region: CGRect? = try crop.map(accessibilityElements.frame)
        self.size = [size.width, size.height]
        items = accessibilityElements.filter { region?.contains($0.frame) != false }.map(Item.init)
    }
}
