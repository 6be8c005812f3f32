<template>
  <svg class="dealer-chip" viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="11.5" fill="#fbf7ee" stroke="#0b2821" />
    <circle r="9.4" fill="none" stroke="#b8232f" stroke-width="3.2" stroke-dasharray="4.3 3.08" />
    <g fill="#1d2723" stroke="#fbf7ee" stroke-width="0.9">
      <rect x="-4.8" y="-4.6" width="6.4" height="8.8" rx="1.2" transform="rotate(-16)" />
      <rect x="-1.6" y="-4.6" width="6.4" height="8.8" rx="1.2" transform="rotate(14)" />
    </g>
  </svg>
</template>
