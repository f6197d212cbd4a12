import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
  type Sampler,
} from '@opentelemetry/sdk-trace';

/** Decides once, where a trace begins. A batch's trace is recorded if that of any of its messages is. */
export function samplerFor(ratio: number): Sampler {
  const [byChance, on, off] = [
    new TraceIdRatioBasedSampler(ratio),
    new AlwaysOnSampler(),
    new AlwaysOffSampler(),
  ];
  return new ParentBasedSampler({
    root: {
      shouldSample(context, traceId, _name, _kind, _attributes, links) {
        if (links.length === 0) return byChance.shouldSample(context, traceId);
        return (links.some((link) => link.context.traceFlags & 1) ? on : off).shouldSample();
      },
      toString: () => `LinksOr${byChance.toString()}`,
    },
  });
}
