/// The most that one frame may ask for. Each is checked before the work that it bounds, so refusing is quick.
enum FrameLimits {
    static let triangles: Int = 4_000_000
    static let depth: Int = 1000
    static let layers: Int = 250_000
    static let layerPixels: Double = 2e9
    static let layerBytes: Int = 2 << 30

    static let tooManyTriangles: RenderError = refusal("it has more than 4,000,000 triangles")
    static let nestedTooDeeply: RenderError = refusal("its effects and groups are nested more than 1,000 deep")
    static let tooManyLayers: RenderError = refusal("its clips, masks, blurs and shadows need more than 250,000 layers")
    static let tooManyLayerPixels: RenderError = refusal(
        "the layers of its clips, masks, blurs and shadows have more than 2,000 megapixels")
    static let tooManyLayerBytes: RenderError = refusal(
        "the layers of its clips, masks, blurs and shadows need more than 2 GB at once")

    private static func refusal(_ cause: String) -> RenderError { RenderError("the frame is not drawn: " + cause) }
}
