/// What `whirl inspect` prints.
package struct Inspection: Encodable {
    private struct Item: Encodable {
        private enum CodingKeys: CodingKey {
            case role, label, frame, value
        }

        let landmark: Landmark

        func encode(to encoder: any Encoder) throws {
            var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
            let frame: CGRect = landmark.frame
            try container.encode(landmark.role, forKey: .role)
            try container.encode(landmark.label, forKey: .label)
            try container.encode([frame.minX, frame.minY, frame.width, frame.height], forKey: .frame)
            try container.encodeIfPresent(landmark.value.flatMap { $0.isFinite ? $0 : nil }, forKey: .value)
        }
    }

    private let size: [Double]
    private let items: [Item]

    package init(size: CGSize, landmarks: [Landmark]) {
        self.size = [size.width, size.height]
        items = landmarks.map(Item.init)
    }
}
